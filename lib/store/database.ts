import path from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import { PrismaClient as PostgresClient } from "./generated/postgresql/client";
import { PrismaClient, type Prisma } from "./generated/sqlite/client";

export type Transaction = Prisma.TransactionClient;

export interface Database {
  dialect: "sqlite" | "postgresql";
  /** For queries only. It sees what has been committed, and never waits for a writer. */
  read: Transaction;
  /** Every write is a transaction. Start one with a write where it must not race with another. */
  write<T>(work: (tx: Transaction) => Promise<T>, options?: { timeout: number }): Promise<T>;
  /** Outside any transaction, for the statements that cannot run inside one. */
  unsafe(statement: string): Promise<void>;
  close(): Promise<void>;
}

export const SQLITE_FILE = "forbrug.db";

/** SQLite waits for a lock without yielding, so this is also how long it can stall the process. */
const SQLITE_LOCK_WAIT_MS = 1_000;
const POSTGRES_WAIT_MS = 3_000;

export async function openDatabase(at: { dataDir: string; databaseUrl?: string }) {
  return at.databaseUrl
    ? openPostgres(at.databaseUrl)
    : openSqlite(path.join(at.dataDir, SQLITE_FILE));
}

async function openSqlite(file: string): Promise<Database> {
  const connect = () =>
    new PrismaClient({
      adapter: new PrismaBetterSqlite3({ url: `file:${file}`, timeout: SQLITE_LOCK_WAIT_MS }),
    });
  // The adapter has one connection, so a stray query would join whichever transaction is open.
  const [writer, reader] = [connect(), connect()];
  await writer.$queryRaw`PRAGMA journal_mode = WAL`;
  // A commit then survives the death of the process without waiting for the disk.
  await writer.$queryRaw`PRAGMA synchronous = NORMAL`;
  await reader.$queryRaw`PRAGMA query_only = ON`;
  return databaseOf("sqlite", writer, reader);
}

function openPostgres(connectionString: string): Database {
  const adapter = new PrismaPg({ connectionString, connectionTimeoutMillis: POSTGRES_WAIT_MS });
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
    async unsafe(statement) {
      await writer.$queryRawUnsafe(statement);
    },
    async close() {
      await reader.$disconnect();
      await writer.$disconnect();
    },
  };
}
