import path from "node:path";
import { SQLITE_FILE, type Location } from "./connect";
import { Prisma, PrismaClient } from "./generated/sqlite/client";
import type { Connection, Purpose, Sql } from "./sql";

export type Transaction = Prisma.TransactionClient;

/** A connection with Prisma on top. */
export interface Database extends Connection {
  /** For queries only. It sees what has been committed, and never waits for a writer. */
  read: Transaction;
  /**
   * Every write is a transaction, and is on the disk when it resolves. On SQLite it holds the
   * gateway's lock, so it must be short.
   */
  write<T>(work: (tx: Transaction) => Promise<T>, options?: typeof PATIENT): Promise<T>;
}

/** Long timeouts, for the transactions of a backup or a restore. */
export const PATIENT = { timeout: 3_600_000, maxWait: 60_000 };

/** For a hand-written statement in one of Prisma's transactions. */
export const sqlOf =
  (tx: Transaction): Sql =>
  (text, values) =>
    tx.$queryRaw(Prisma.sql(text.split("?"), ...values));

export const openDatabase = (at: Location, purpose: Purpose = "serving"): Promise<Database> =>
  at.databaseUrl
    ? openPostgres(at.databaseUrl, purpose)
    : openSqlite(path.join(at.dataDir, SQLITE_FILE), purpose);

/** Runs `work` on an SQLite file that is not an installation's database, such as a backup. */
export async function inSqlite(file: string, work: (db: Database) => Promise<unknown>) {
  const db = await openSqlite(file, "maintenance");
  await work(db).finally(() => db.close());
}

async function openSqlite(file: string, purpose: Purpose): Promise<Database> {
  const { PrismaBetterSqlite3 } = await import("@prisma/adapter-better-sqlite3");
  const { connectSqlite, LOCK_WAIT_MS, SYNCHRONOUS } = await import("./sqlite");
  const { inTurn, flush, ...connection } = connectSqlite(file, purpose);
  const options = { url: `file:${file}`, timeout: LOCK_WAIT_MS[purpose] };
  const client = () => new PrismaClient({ adapter: new PrismaBetterSqlite3(options) });
  // The adapter has one connection, so a stray query would join whichever transaction is open.
  const [writer, reader] = [client(), client()];
  await writer.$queryRawUnsafe(SYNCHRONOUS);
  await reader.$queryRaw`PRAGMA query_only = ON`;

  return {
    ...connection,
    read: reader,
    async write(work, options) {
      const result = await inTurn(() =>
        writer.$transaction(async (tx) => {
          // Prisma begins without the lock. If it read first, the gateway's next commit would fail it.
          if (purpose === "serving")
            await tx.$executeRaw`UPDATE "_migration" SET "name" = '' WHERE false`;
          return work(tx);
        }, options),
      );
      await flush();
      return result;
    },
    async close() {
      await reader.$disconnect();
      await connection.close();
      await writer.$disconnect();
    },
  };
}

async function openPostgres(url: string, purpose: Purpose): Promise<Database> {
  const { PrismaPg } = await import("@prisma/adapter-pg");
  const { PrismaClient: PostgresClient } = await import("./generated/postgresql/client");
  const { connectPostgres } = await import("./postgres");
  const { pool, setLocal, ...connection } = await connectPostgres(url, purpose);
  const adapter = new PrismaPg(pool, { schema: connection.schema });
  // The pool gives up on a dead connection before this, and drops the others with it.
  const transactionOptions = { maxWait: 6_000 };
  // Both clients are generated from one schema, so one type describes them.
  const client = new PostgresClient({ adapter, transactionOptions }) as unknown as PrismaClient;
  return {
    ...connection,
    read: client,
    write: (work, options) =>
      client.$transaction(async (tx) => {
        await tx.$executeRawUnsafe(setLocal);
        return work(tx);
      }, options),
    async close() {
      await client.$disconnect();
      await connection.close();
    },
  };
}
