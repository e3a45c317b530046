import type { Transaction } from "./database";
import { Prisma } from "./generated/sqlite/client";

type Value = string | number | boolean | null;

/** Keeps a statement within both databases' limit on parameters. */
const ROWS_A_STATEMENT = 1_000;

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
  const head = `INSERT INTO "${table}" (${list(columns)}) VALUES (`;
  const tail = `) ON CONFLICT (${list(key)}) DO UPDATE SET ${updates.join()}`;

  return async (tx: Transaction, accountId: string, rows: Record<Column, Value>[]) => {
    for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
      const between: string[] = [];
      const parameters: Value[] = [];
      for (const row of rows.slice(start, start + ROWS_A_STATEMENT)) {
        between.push(between.length === 0 ? head : "),(");
        parameters.push(accountId);
        for (const column of columns) {
          between.push(",");
          parameters.push(row[column]);
        }
      }
      await tx.$executeRaw(Prisma.sql([...between, tail], ...parameters));
    }
  };
}
