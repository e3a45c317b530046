import { realpathSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { queue } from "@/lib/queue";
import type { Connection, Purpose, Sql } from "./sql";
import { logFlusher } from "./sqlite-flush";

/** SQLite waits for a lock without yielding, so this is also how long the process can stall. */
export const LOCK_WAIT_MS = { serving: 1_000, maintenance: 60_000 };

/** A commit survives the death of the process without waiting for the disk. `logFlusher` does that. */
export const SYNCHRONOUS = "PRAGMA synchronous = NORMAL";

export interface SqliteConnection extends Connection {
  /**
   * Queues this process's writes. SQLite waits for a lock by blocking the thread, so two writers in
   * one process would deadlock.
   */
  inTurn: ReturnType<typeof queue>;
  /** Resolves when all that has been committed so far is on the disk. */
  flush: () => Promise<void>;
}

export function connectSqlite(file: string, purpose: Purpose): SqliteConnection {
  const timeout = LOCK_WAIT_MS[purpose];
  const writer = new Sqlite(file, { timeout }).exec(`PRAGMA journal_mode = WAL; ${SYNCHRONOUS}`);
  const reader = new Sqlite(file, { timeout, readonly: true });
  const sql = sqlOn(writer);
  const inTurn = queue();
  const flusher = logFlusher(`${realpathSync(file)}-wal`);

  const transact = <T>(work: () => Promise<T>) =>
    inTurn(async () => {
      flusher.throwIfFailed();
      try {
        await sql("BEGIN IMMEDIATE", []);
        const result = await work();
        await sql("COMMIT", []);
        flusher.soon();
        return result;
      } finally {
        if (writer.inTransaction) writer.exec("ROLLBACK");
      }
    });

  return {
    dialect: "sqlite",
    notices: [],
    inTurn,
    flush: flusher.now,
    readSql: sqlOn(reader),
    writeSql: (work) => transact(() => work(sql)),
    unsafe: (statement, ...values) => inTurn(async () => void (await sql(statement, values))),
    async close() {
      reader.close();
      await inTurn(() => flusher.close().finally(() => writer.close()));
    },
  };
}

/** Each statement is prepared once. The code has a fixed number of them. */
function sqlOn(connection: Sqlite.Database): Sql {
  const prepared = new Map<string, Sqlite.Statement>();
  return (text, values) =>
    new Promise((resolve) => {
      let statement = prepared.get(text);
      if (!statement) prepared.set(text, (statement = connection.prepare(text)));
      const bound = values.map((value) => (typeof value === "boolean" ? Number(value) : value));
      if (!statement.reader) statement.run(...bound);
      resolve(statement.reader ? (statement.all(...bound) as never) : []);
    });
}
