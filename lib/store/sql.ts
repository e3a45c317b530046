import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { Prisma } from "./generated/sqlite/client";

export type Value = string | number | boolean | null;

/** The drivers differ in how they give a whole number or a boolean, so each must be converted. */
export type Raw<Row> = {
  [Column in keyof Row]: Row[Column] extends string | null
    ? Row[Column]
    : number | bigint | boolean | null;
};

/** Runs a statement in the SQL that SQLite and PostgreSQL share, with `?` for each value. */
export type Sql = <Row = never>(text: string, values: Value[]) => Promise<Raw<Row>[]>;

export const sqlOf =
  (tx: Prisma.TransactionClient): Sql =>
  (text, values) =>
    tx.$queryRaw(Prisma.sql(text.split("?"), ...values));

/**
 * The same, straight to SQLite's driver. Prisma prepares each statement anew and interprets a plan
 * around it, which takes ten times as long as the gateway's commit itself.
 */
export function directSql(connection: Sqlite.Database): Sql {
  const prepared = new LRUCache<string, Sqlite.Statement>({
    max: 200,
    memoMethod: (text) => connection.prepare(text),
  });
  return (text, values) =>
    new Promise((resolve) => {
      const statement = prepared.memo(text);
      const bound = values.map((value) => (typeof value === "boolean" ? Number(value) : value));
      if (!statement.reader) statement.run(bound);
      resolve(statement.reader ? (statement.all(bound) as never) : []);
    });
}

export const orNull = (value: unknown): number | null => (value === null ? null : Number(value));
