import { mkdir } from "node:fs/promises";
import { StartError } from "@/lib/core/start-error";
import { causeOf, openDatabase, type Database, type Location } from "@/lib/store/database";
import { migrate } from "@/lib/store/migrate";
import { MIGRATIONS } from "./root";

/** Lends `work` a patient connection. If there is none to be had, the message names the setting. */
export async function withDatabase<T>(at: Location, work: (db: Database) => Promise<T>) {
  let db: Database;
  try {
    if (!at.databaseUrl) await mkdir(at.dataDir, { recursive: true, mode: 0o700 });
    db = await openDatabase(at, "maintenance");
    await db.unsafe("SELECT 1");
  } catch (error) {
    const setting = at.databaseUrl ? "DATABASE_URL" : `DATA_DIR (${at.dataDir})`;
    throw new StartError(`The database in ${setting} cannot be opened: ${causeOf(error)}`);
  }
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}

export const prepareDatabase = (at: Location): Promise<void> =>
  withDatabase(at, (db) => migrate(db, MIGRATIONS));
