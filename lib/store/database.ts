import path from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import Sqlite from "better-sqlite3";
import { queue } from "@/lib/core/queue";
import { PrismaClient as PostgresClient } from "./generated/postgresql/client";
import { PrismaClient, type Prisma } from "./generated/sqlite/client";
import { directSql, sqlOf, type Sql } from "./sql";

export type Transaction = Prisma.TransactionClient;

export interface Database {
  dialect: "sqlite" | "postgresql";
  /** For queries only. It sees what has been committed, and never waits for a writer. */
  read: Transaction;
  /** Every write is a transaction. Start one with a write where it must not race with another. */
  write<T>(work: (tx: Transaction) => Promise<T>, options?: typeof PATIENT): Promise<T>;
  /** `read` and `write` for hand-written statements, by the fastest way that there is. */
  readSql: Sql;
  writeSql<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Outside any transaction, for the statements that cannot run inside one. */
  unsafe(statement: string, ...values: string[]): Promise<void>;
  close(): Promise<void>;
}

export interface Location {
  dataDir: string;
  databaseUrl?: string;
}

export const SQLITE_FILE = "forbrug.db";

/**
 * A server gives up soon, so that its clients get a 503 and not a hang. SQLite waits for a lock
 * without yielding, so its wait is also how long the process can stall.
 */
const SQLITE_LOCK_WAIT_MS = { serving: 1_000, maintenance: 60_000 };

const POSTGRES_LIMITS = {
  serving: {
    connectionTimeoutMillis: 2_000,
    lock_timeout: 2_000,
    query_timeout: 4_000,
    // A replica that freezes with an account locked must not stop the others for long.
    idle_in_transaction_session_timeout: 5_000,
  },
  maintenance: { connectionTimeoutMillis: 10_000 },
};

type Purpose = keyof typeof POSTGRES_LIMITS;

/** For a transaction that migrates or copies. */
export const PATIENT = { timeout: 3_600_000, maxWait: 60_000 };

export async function openDatabase(at: Location, purpose: Purpose = "serving") {
  return at.databaseUrl
    ? openPostgres(at.databaseUrl, purpose)
    : openSqlite(path.join(at.dataDir, SQLITE_FILE), purpose);
}

/** Lends `work` an SQLite file that is no installation's, such as a backup. */
export async function inSqlite(file: string, work: (db: Database) => Promise<unknown>) {
  const db = await openSqlite(file, "maintenance");
  await work(db).finally(() => db.close());
}

/** Prisma's messages end with the database's own words. */
export const causeOf = (error: unknown) => String(error).trim().split("\n").at(-1);

/** A commit survives the death of the process without waiting for the disk. */
const SYNCHRONOUS = "PRAGMA synchronous = NORMAL";

async function openSqlite(file: string, purpose: Purpose): Promise<Database> {
  const timeout = SQLITE_LOCK_WAIT_MS[purpose];
  const connect = () =>
    new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: `file:${file}`, timeout }) });
  // The adapter has one connection, so a stray query would join whichever transaction is open.
  const [writer, reader] = [connect(), connect()];
  await writer.$queryRaw`PRAGMA journal_mode = WAL`;
  await writer.$queryRawUnsafe(SYNCHRONOUS);
  await reader.$queryRaw`PRAGMA query_only = ON`;
  const prisma = databaseOf("sqlite", writer, reader);

  const directWriter = new Sqlite(file, { timeout }).exec(SYNCHRONOUS);
  const directReader = new Sqlite(file, { timeout, readonly: true });
  const sql = directSql(directWriter);
  // A writer that waited for the other's lock would block the thread that has to release it.
  const inTurn = queue();
  return {
    ...prisma,
    write: (work, options) => inTurn(() => prisma.write(work, options)),
    readSql: directSql(directReader),
    writeSql: (work) =>
      inTurn(async () => {
        try {
          await sql("BEGIN IMMEDIATE", []);
          const result = await work(sql);
          await sql("COMMIT", []);
          return result;
        } finally {
          if (directWriter.inTransaction) directWriter.exec("ROLLBACK");
        }
      }),
    async close() {
      directReader.close();
      await inTurn(() => directWriter.close());
      await prisma.close();
    },
  };
}

function openPostgres(connectionString: string, purpose: Purpose): Database {
  const adapter = new PrismaPg({ connectionString, keepAlive: true, ...POSTGRES_LIMITS[purpose] });
  // Both clients are generated from one schema, so one type describes them.
  const client = new PostgresClient({ adapter }) as unknown as PrismaClient;
  return databaseOf("postgresql", client, client);
}

function databaseOf(
  dialect: Database["dialect"],
  writer: PrismaClient,
  reader: PrismaClient,
): Database {
  return {
    dialect,
    read: reader,
    write: (work, options) => writer.$transaction(work, options),
    readSql: sqlOf(reader),
    writeSql: (work) => writer.$transaction((tx) => work(sqlOf(tx))),
    async unsafe(statement, ...values) {
      await writer.$queryRawUnsafe(statement, ...values);
    },
    async close() {
      await reader.$disconnect();
      await writer.$disconnect();
    },
  };
}
