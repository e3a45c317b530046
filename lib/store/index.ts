import { accountStore } from "./accounts";
import { changeStore } from "./changes";
import { attemptStore } from "./attempts";
import type { Database } from "./database";
import { demoStore } from "./demo";
import { demandStore } from "./demand";
import { healthStore } from "./health";
import { housekeepingStore } from "./housekeeping";
import { integrationStore } from "./integrations";
import { ledgerStore } from "./ledger";
import { settingStore } from "./settings";
import { signInLinkStore } from "./sign-in-links";
import { userStore } from "./users";
import { tokenStore } from "./tokens";
import { usageStore } from "./usage";

export const createStore = (db: Database) => ({
  accounts: accountStore(db),
  attempts: attemptStore(db),
  changes: changeStore(db),
  demo: demoStore(db),
  demand: demandStore(db),
  health: healthStore(db),
  housekeeping: housekeepingStore(db),
  integrations: integrationStore(db),
  ledger: ledgerStore(db),
  settings: settingStore(db),
  signInLinks: signInLinkStore(db),
  users: userStore(db),
  tokens: tokenStore(db),
  usage: usageStore(db),
});

export type Store = ReturnType<typeof createStore>;
