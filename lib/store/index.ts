import { accountStore } from "./accounts";
import { changeStore } from "./changes";
import type { Database } from "./database";
import { demoStore } from "./demo";
import { healthStore } from "./health";
import { integrationStore } from "./integrations";
import { ledgerStore } from "./ledger";
import { settingStore } from "./settings";
import { userStore } from "./users";
import { tokenStore } from "./tokens";
import { usageStore } from "./usage";

export const createStore = (db: Database) => ({
  accounts: accountStore(db),
  changes: changeStore(db),
  demo: demoStore(db),
  health: healthStore(db),
  integrations: integrationStore(db),
  ledger: ledgerStore(db),
  settings: settingStore(db),
  users: userStore(db),
  tokens: tokenStore(db),
  usage: usageStore(db),
});

export type Store = ReturnType<typeof createStore>;
