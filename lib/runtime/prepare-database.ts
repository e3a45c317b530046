import { mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { StartError } from "@/lib/start-error";
import { causeOf, connect, type Location } from "@/lib/store/connect";
import { foldJournals } from "@/lib/store/locked-ledger";
import { migrate } from "@/lib/store/migrate";
import { isUnavailable } from "@/lib/store/postgres-errors";
import type { Connection, Purpose } from "@/lib/store/sql";
import { MIGRATIONS } from "./root";

const RETRY_MS = 1_000;
const TRIES_A_LOG_LINE = 15;

function refusal(at: Location, problem: string, cause: unknown) {
  const setting = at.databaseUrl ? "DATABASE_URL" : `DATA_DIR (${at.dataDir})`;
  return new StartError(`The database in ${setting} ${problem}: ${causeOf(cause)}`, { cause });
}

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
  } catch (error) {
    throw refusal(at, "cannot be opened", error);
  }
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}

/** Brings the database up to date, and returns what the operator should know about it. */
export const prepareDatabase = (at: Location): Promise<string[]> =>
  withConnection(connect, at, async (db) => {
    try {
      await migrate(db, MIGRATIONS);
      await foldJournals(db);
      return db.notices;
    } catch (error) {
      throw error instanceof StartError ? error : refusal(at, "cannot be migrated", error);
    }
  });

/** Prepares the database for a server, which may well have been started before PostgreSQL. */
export async function waitForDatabase(at: Location, log: Pick<Logger, "warn">): Promise<void> {
  for (let tries = 0; ; tries += 1) {
    try {
      for (const notice of await prepareDatabase(at)) log.warn(notice);
      return;
    } catch (error) {
      const { cause } = error as Error;
      if (!at.databaseUrl || !isUnavailable(cause)) throw error;
      if (tries % TRIES_A_LOG_LINE === 0)
        log.warn(`Waiting for the database in DATABASE_URL: ${causeOf(cause)}`);
      await sleep(RETRY_MS);
    }
  }
}
