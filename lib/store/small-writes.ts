import { setTimeout as sleep } from "node:timers/promises";
import type { Sql, Value } from "./sql";

/** About a millisecond of work. On SQLite the gateway waits for as long as a transaction lasts. */
export const ROWS_A_WRITE = 128;

/** SQLite tries a held lock again after 1, 3 and 8 ms, so a shorter gap could be missed. */
export const gap = () => sleep(6);

export type Write = (work: (sql: Sql) => Promise<unknown>) => Promise<unknown>;

/** Deletes an account's rows up to `last`, in small transactions with gaps between. */
export async function deleteRows(
  { readSql, write }: { readSql: Sql; write: Write },
  [table, column]: readonly [table: string, column: "day" | "hour" | "minute"],
  accountId: string,
  last: Value,
): Promise<void> {
  const rows = `FROM "${table}" WHERE "accountId" = ? AND "${column}" <= ?`;
  for (;;) {
    const next = await readSql<{ at: string }>(
      `SELECT "${column}" AS "at" ${rows} ORDER BY "${column}" LIMIT ${ROWS_A_WRITE}`,
      [accountId, last],
    );
    const upTo = next.at(-1)?.at;
    if (upTo === undefined) return;
    await write((sql) => sql(`DELETE ${rows}`, [accountId, upTo]));
    await gap();
  }
}
