import type { Budget } from "@/lib/core/billing/budget";
import type { Terms } from "@/lib/core/billing/terms";
import type { Counter } from "@/lib/core/ledger/counter";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import { dayOf, MINUTE_MS, type Day, type Month } from "@/lib/core/periods";
import type { Step } from "@/lib/core/usage/activity";
import type { ActivityRow } from "@/lib/core/usage/activity-row";
import { ACTIVITY_WRITERS } from "./activity-rows";
import { readBook, writeBook } from "./books";
import { addFailureRows } from "./failure-rows";
import { ROWS_A_WRITE } from "./small-writes";
import type { Sql } from "./sql";
import { upsertInto } from "./upsert";
import { addDelta, WHOLE_ACCOUNT } from "./usage-deltas";

/** One integration's busiest minute of a day. */
export interface Peak {
  day: Day;
  integrationId: string;
  minute: number;
  calls: number;
}

/** A made-up past, in the rows that the gateway would have written. */
export interface History {
  /** All but its minutes, which are in `activity`. */
  delta: UsageDelta;
  activity: Record<Step, ActivityRow[]>;
  peaks: Peak[];
  incidents: { fromMinute: number; untilMinute: number | null; state: string; hurt: number }[];
  /** By integration. */
  lastUsedMs: Map<string, number>;
  months: { month: Month; terms: Terms; counters: Counter[] }[];
}

const writePeaks = upsertInto("BusiestMinute", "replace", {
  key: ["day", "integrationId"],
  values: ["minute", "calls"],
});

const writeIncidents = upsertInto("Incident", "replace", {
  key: ["fromMinute"],
  values: ["untilMinute", "state", "hurt"],
});

/** Each day's busiest minute for all integrations together, as far as the minutes show it. */
function accountPeaks({ peaks, activity }: History): Peak[] {
  const totals = new Map<number, number>();
  for (const { minute, calls } of activity.minute)
    totals.set(minute, calls + (totals.get(minute) ?? 0));
  const sums = [...totals]
    .filter(([, calls]) => calls > 0)
    .map(([minute, calls]) => ({ day: dayOf(minute * MINUTE_MS), minute, calls }));

  const highest = new Map<Day, Peak>();
  for (const peak of [...peaks, ...sums].sort((a, b) => a.calls - b.calls))
    highest.set(peak.day, { ...peak, integrationId: WHOLE_ACCOUNT });
  return [...highest.values()];
}

/** The writes that store a history's usage, each small enough for one transaction. */
export function* usageWrites(accountId: string, history: History) {
  const { delta, activity, peaks } = history;
  type Writer<Row> = (sql: Sql, accountId: string, rows: Row[]) => Promise<void>;
  function* inPieces<Row>(rows: Row[], write: Writer<Row>) {
    for (let start = 0; start < rows.length; start += ROWS_A_WRITE)
      yield (sql: Sql) => write(sql, accountId, rows.slice(start, start + ROWS_A_WRITE));
  }
  const asDelta = <Row>(rows: Row[], rowIn: (part: UsageDelta, row: Row) => object) =>
    inPieces(rows, (sql, accountId, some) => {
      const part = new UsageDelta();
      for (const row of some) Object.assign(rowIn(part, row), row);
      return addDelta(sql, accountId, part);
    });

  yield* inPieces([...peaks, ...accountPeaks(history)], writePeaks);
  yield* asDelta(delta.days.all, (part, row) => part.day(row, row.day));
  yield* asDelta(delta.errors.all, (part, row) => part.error(row.integrationId, row.day, row.code));
  yield* asDelta(delta.signals.all, (part, row) => part.signal(row, row.day, row.signal));
  yield* inPieces(delta.failures.all, addFailureRows);
  yield* inPieces(activity.hour, ACTIVITY_WRITERS.hour);
  yield* inPieces(activity.minute, ACTIVITY_WRITERS.minute);
}

/** The few rows that say how the account stands, which belong in one transaction. */
export async function writeState(sql: Sql, accountId: string, history: History, budget?: Budget) {
  await writeIncidents(sql, accountId, history.incidents);
  for (const [id, ms] of history.lastUsedMs)
    await sql(`UPDATE "Integration" SET "lastUsedMs" = ? WHERE "id" = ?`, [ms, id]);
  // Hours are missing only from before an upgrade, and this past has them all.
  await sql(`UPDATE "Account" SET "hoursSinceMs" = NULL WHERE "id" = ?`, [accountId]);
  for (const month of history.months) {
    const before = await readBook(sql, accountId, month.month);
    await writeBook(sql, accountId, before, {
      ...before,
      ...month,
      budget: budget ?? before.budget,
    });
  }
}
