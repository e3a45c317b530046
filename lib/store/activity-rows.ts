import type { MinuteRow } from "@/lib/core/ledger/usage-delta";
import { MINUTE_MS } from "@/lib/core/periods";
import { ACTIVITY_COLUMNS, periodOf, type Step } from "@/lib/core/usage/activity";
import { activityRow, type StoredActivity } from "@/lib/core/usage/activity-row";
import type { Sql } from "./sql";
import { upsertInto } from "./upsert";

/** Each table's period is in a column that is named after its step. */
export const TABLES = { minute: "UsageMinute", hour: "UsageHour" } as const;

const values = [...ACTIVITY_COLUMNS, "latency", "endpoints"] as const;
export const ACTIVITY_WRITERS = {
  minute: upsertInto(TABLES.minute, "replace", {
    key: ["minute", "integrationId"],
    values: [...values],
  }),
  hour: upsertInto(TABLES.hour, "replace", { key: ["hour", "integrationId"], values: [...values] }),
};

/** Adds minutes to their rows of one step. It reads and rewrites them, so the account must be locked. */
export async function addActivityRows(
  sql: Sql,
  accountId: string,
  step: Step,
  minutes: MinuteRow[],
) {
  const periods = new Map<number, Map<string, MinuteRow[]>>();
  for (const row of minutes) {
    const period = periodOf(step, row.minute * MINUTE_MS);
    const groups = periods.get(period) ?? new Map<string, MinuteRow[]>();
    periods.set(
      period,
      groups.set(row.integrationId, [...(groups.get(row.integrationId) ?? []), row]),
    );
  }

  for (const [period, groups] of periods) {
    // A quiet account's commit is for one integration, and need not read the others' rows.
    const only = groups.size === 1 ? [...groups.keys()] : [];
    const stored = await sql<StoredActivity>(
      `SELECT * FROM "${TABLES[step]}" WHERE "accountId" = ? AND "${step}" = ?${only.length > 0 ? ` AND "integrationId" = ?` : ""}`,
      [accountId, period, ...only],
    );
    const rows = [...groups].map(([integrationId, added]) => {
      const before = stored.find((row) => row.integrationId === integrationId);
      const parts = added.map((activity) => ({ endpoint: activity.endpoint, activity }));
      return activityRow(period, integrationId, parts, before);
    });
    await ACTIVITY_WRITERS[step](sql, accountId, rows);
  }
}
