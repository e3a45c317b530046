import type { Database } from "./database";

export const healthStore = (db: Database) => ({
  /** Throws if the database does not answer. */
  async check(): Promise<void> {
    await db.read.setting.count();
  },
});
