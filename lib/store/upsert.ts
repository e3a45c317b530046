import type { Prisma } from "./generated/sqlite/client";
import type { Sql, Value } from "./sql";

/** Bounds the number of different statements, each of which is prepared once and kept. */
const ROWS_A_STATEMENT = 64;

const MERGES = {
  add: (table: string, column: string) => `"${table}"."${column}" + excluded."${column}"`,
  replace: (_: string, column: string) => `excluded."${column}"`,
};

/**
 * Builds a writer of many rows in one statement, in SQL that SQLite and PostgreSQL share.
 * Prisma's own `upsert` takes one row at a time, which the gateway cannot afford.
 * The table's key is `accountId` followed by `key`.
 */
export function upsertInto<const Column extends string>(
  table: Prisma.ModelName,
  merge: keyof typeof MERGES,
  { key, values }: { key: Column[]; values: Column[] },
) {
  const list = (columns: string[]) => ["accountId", ...columns].map((name) => `"${name}"`).join();
  const columns = [...key, ...values];
  const updates = values.map((column) => `"${column}" = ${MERGES[merge](table, column)}`);
  const placeholders = `(?${",?".repeat(columns.length)})`;
  const texts: string[] = [];
  const textFor = (rows: number) =>
    (texts[rows] ??=
      `INSERT INTO "${table}" (${list(columns)}) VALUES ${Array(rows).fill(placeholders).join()}
    ON CONFLICT (${list(key)}) DO UPDATE SET ${updates.join()}`);

  return async (sql: Sql, accountId: string, rows: Record<Column, Value>[]) => {
    for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
      const some = rows.slice(start, start + ROWS_A_STATEMENT);
      const values: Value[] = [];
      for (const row of some) {
        values.push(accountId);
        for (const column of columns) values.push(row[column]);
      }
      await sql(textFor(some.length), values);
    }
  };
}
