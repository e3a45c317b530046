import type { FailureRow } from "@/lib/core/ledger/usage-delta";
import { ANY_ROUTE } from "@/lib/core/provider/routes";
import type { Sql } from "./sql";
import { upsertInto } from "./upsert";

/** Past so many rows for an integration in a minute, further ones keep their code but not their route. */
export const ROUTES_A_MINUTE = 10;

const KEY = ["minute", "integrationId", "route", "status", "code"] as const;
export const addFailureRows = upsertInto("Failure", "add", { key: [...KEY], values: ["count"] });

const nameOf = (row: Record<(typeof KEY)[number], unknown>) =>
  KEY.map((column) => String(row[column])).join(" ");

/** A flood adds to the counts of a few rows, and a rare code always gets a row of its own. */
export async function addFailures(sql: Sql, accountId: string, failures: FailureRow[]) {
  for (const minute of new Set(failures.map((row) => row.minute))) {
    const stored = await sql<FailureRow>(
      `SELECT * FROM "Failure" WHERE "accountId" = ? AND "minute" = ?`,
      [accountId, minute],
    );
    const kinds = new Map(
      stored.map((row) => [nameOf(row), { integrationId: row.integrationId, code: row.code }]),
    );
    const rows = new Map<string, FailureRow>();

    for (const failure of failures.filter((row) => row.minute === minute)) {
      const own = [...kinds.values()].filter(
        (kind) => kind.integrationId === failure.integrationId,
      );
      const hasRoom =
        own.length < ROUTES_A_MINUTE || own.every(({ code }) => code !== failure.code);
      const row =
        hasRoom || kinds.has(nameOf(failure)) ? failure : { ...failure, route: ANY_ROUTE };
      const name = nameOf(row);
      kinds.set(name, row);
      rows.set(name, { ...row, count: row.count + (rows.get(name)?.count ?? 0) });
    }
    await addFailureRows(sql, accountId, [...rows.values()]);
  }
}
