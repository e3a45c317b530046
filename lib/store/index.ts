import type { Database } from "./database";
import { ledgerStore } from "./ledger";
import { settingStore } from "./settings";
import { usageStore } from "./usage";

export const createStore = (db: Database) => ({
  ledger: ledgerStore(db),
  settings: settingStore(db),
  usage: usageStore(db),
});

export type Store = ReturnType<typeof createStore>;
