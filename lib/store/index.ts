import type { Database } from "./database";
import { ledgerStore } from "./ledger";
import { settingStore } from "./settings";

export const createStore = (db: Database) => ({
  ledger: ledgerStore(db),
  settings: settingStore(db),
});

export type Store = ReturnType<typeof createStore>;
