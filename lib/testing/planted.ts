import { minuteOf } from "@/lib/core/periods";
import { noActivity, type ActivityCounts, type Step } from "@/lib/core/usage/activity";
import { addLatency } from "@/lib/core/usage/latency";
import { addActivityRows } from "@/lib/store/activity-rows";
import type { Install } from "./install";

type Planted = Partial<ActivityCounts> & { ms: number; calls: number; latencyMs?: number };

/** Records an integration's calls at other times than now, as the gateway would have. */
export function plant(
  site: Install,
  integrationId: string,
  all: Planted[],
  steps: Step[] = ["minute", "hour"],
) {
  const rows = all.map(({ ms, latencyMs = 40, ...counts }) => {
    const row = { ...noActivity(), attempts: counts.calls, ...counts };
    addLatency(row.latency, latencyMs, row.attempts);
    return { ...row, minute: minuteOf(ms), integrationId, endpoint: "adresser" as const };
  });
  const lastMs = Math.max(...all.map(({ ms }) => ms));
  return site.db.writeSql(async (sql) => {
    for (const step of steps) await addActivityRows(sql, site.account.id, step, rows);
    await sql(`UPDATE "Integration" SET "lastUsedMs" = ? WHERE "id" = ?`, [lastMs, integrationId]);
  });
}

/** The times `stepMs` apart that lead up to `lastMs`. */
export const timesUpTo = (lastMs: number, count: number, stepMs: number) =>
  Array.from({ length: count }, (_, back) => lastMs - back * stepMs).reverse();
