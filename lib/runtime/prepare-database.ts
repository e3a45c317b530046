import { mkdir } from "node:fs/promises";
import { StartError } from "@/lib/start-error";
import { causeOf, connect, type Location } from "@/lib/store/connect";
import { foldJournals } from "@/lib/store/locked-ledger";
import { migrate } from "@/lib/store/migrate";
import type { Connection, Purpose } from "@/lib/store/sql";
import { MIGRATIONS } from "./root";

/** Runs `work` on a connection with long timeouts. If none opens, the message names the setting. */
export async function withConnection<Db extends Connection, T>(
  open: (at: Location, purpose: Purpose) => Promise<Db>,
  at: Location,
  work: (db: Db) => Promise<T>,
) {
  let db: Db;
  try {
    if (!at.databaseUrl) await mkdir(at.dataDir, { recursive: true, mode: 0o700 });
    db = await open(at, "maintenance");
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
  withConnection(connect, at, async (db) => {
    await migrate(db, MIGRATIONS);
    await foldJournals(db);
  });
