import { accountDeletionStore } from "./account-deletion";
import { accountExportStore } from "./account-export";
import { accountStore } from "./accounts";
import { activityStore } from "./activity";
import { alertChannelStore } from "./alert-channels";
import { alertStore } from "./alerts";
import { apiTokenStore } from "./api-tokens";
import { attemptStore } from "./attempts";
import { changeStore } from "./changes";
import type { Database } from "./database";
import { demandStore } from "./demand";
import { demoStore } from "./demo";
import { erasureStore } from "./erasure";
import { healthStore } from "./health";
import { housekeepingStore } from "./housekeeping";
import { identityStore } from "./identities";
import { incidentStore } from "./incidents";
import { integrationStore } from "./integrations";
import { invitationStore } from "./invitations";
import { ledgerStore } from "./ledger";
import { sessionStore } from "./sessions";
import { mailChoiceStore } from "./mail-choices";
import { mailingStore } from "./mailings";
import { markStore } from "./marks";
import { memberStore } from "./members";
import { moveStore } from "./moves";
import { outboxStore } from "./outbox";
import { overviewStore } from "./overview";
import { profileStore } from "./profiles";
import { reviewStore } from "./review";
import { settingStore } from "./settings";
import { signInLinkStore } from "./sign-in-links";
import { tokenStore } from "./tokens";
import { usageStore } from "./usage";
import { userStore } from "./users";

export const createStore = (db: Database) => ({
  accountDeletion: accountDeletionStore(db),
  accountExport: accountExportStore(db),
  accounts: accountStore(db),
  activity: activityStore(db),
  alertChannels: alertChannelStore(db),
  alerts: alertStore(db),
  apiTokens: apiTokenStore(db),
  attempts: attemptStore(db),
  changes: changeStore(db),
  demo: demoStore(db),
  demand: demandStore(db),
  erasure: erasureStore(db),
  health: healthStore(db),
  housekeeping: housekeepingStore(db),
  identities: identityStore(db),
  incidents: incidentStore(db),
  integrations: integrationStore(db),
  invitations: invitationStore(db),
  ledger: ledgerStore(db),
  sessions: sessionStore(db),
  mailChoices: mailChoiceStore(db),
  mailings: mailingStore(db),
  marks: markStore(db),
  members: memberStore(db),
  moves: moveStore(db),
  outbox: outboxStore(db),
  overview: overviewStore(db),
  profiles: profileStore(db),
  review: reviewStore(db),
  settings: settingStore(db),
  signInLinks: signInLinkStore(db),
  users: userStore(db),
  tokens: tokenStore(db),
  usage: usageStore(db),
});

export type Store = ReturnType<typeof createStore>;
