import type { MinuteRow } from "@/lib/core/ledger/usage-delta";
import { MINUTE_MS } from "@/lib/core/periods";
import {
  ACTIVITY_COLUMNS,
  addActivity,
  noActivity,
  periodOf,
  type Activity,
  type ActivityCounts,
  type Step,
} from "@/lib/core/usage/activity";
import { byColumn } from "@/lib/core/usage/counts";
import { addHistogramText, histogramText } from "@/lib/core/usage/latency";
import type { Sql } from "./sql";
import { upsertInto } from "./upsert";

/** Each table's period is in a column that is named after its step. */
export const TABLES = { minute: "UsageMinute", hour: "UsageHour" } as const;

/**
 * One integration's period. Its endpoint groups are JSON within the row, so that a page that does
 * not filter by them reads one row where it would read seven.
 */
export interface StoredActivity extends ActivityCounts {
  integrationId: string;
  latency: string;
  endpoints: string;
}

type Packed = [latency: string, ...counts: number[]];
export const endpointsIn = (json: string) => JSON.parse(json) as Partial<Record<string, Packed>>;

const pack = (it: Activity): Packed => [
  histogramText(it.latency),
  ...ACTIVITY_COLUMNS.map((column) => it[column]),
];

export function addPacked(total: Activity, [latency, ...counts]: Packed): void {
  addHistogramText(total.latency, latency);
  ACTIVITY_COLUMNS.forEach((column, index) => (total[column] += counts[index] ?? 0));
}

export function addStored(
  total: Activity,
  row: Record<keyof ActivityCounts, unknown> & { latency: string },
): void {
  addHistogramText(total.latency, row.latency);
  for (const column of ACTIVITY_COLUMNS) total[column] += Number(row[column]);
}

const values = [...ACTIVITY_COLUMNS, "latency", "endpoints"] as const;
const WRITERS = {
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
      const total = noActivity();
      if (before) addStored(total, before);
      const endpoints = endpointsIn(before?.endpoints ?? "{}");
      for (const row of added) {
        const own = noActivity();
        addPacked(own, endpoints[row.endpoint] ?? [""]);
        addActivity(own, row);
        addActivity(total, row);
        endpoints[row.endpoint] = pack(own);
      }
      return {
        minute: period,
        hour: period,
        integrationId,
        ...byColumn(ACTIVITY_COLUMNS, (column) => total[column]),
        latency: histogramText(total.latency),
        endpoints: JSON.stringify(endpoints),
      };
    });
    await WRITERS[step](sql, accountId, rows);
  }
}
