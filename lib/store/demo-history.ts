import type { Budget } from "@/lib/core/billing/budget";
import type { Terms } from "@/lib/core/billing/terms";
import type { Counter } from "@/lib/core/ledger/counter";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import type { Day, Month } from "@/lib/core/periods";
import { readBook, writeBook } from "./books";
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
  delta: UsageDelta;
  peaks: Peak[];
  months: { month: Month; terms: Terms; counters: Counter[] }[];
}

const writePeaks = upsertInto("BusiestMinute", "replace", {
  key: ["day", "integrationId"],
  values: ["minute", "calls"],
});

function* piecesOf<Row>(rows: Row[]) {
  for (let start = 0; start < rows.length; start += ROWS_A_WRITE)
    yield rows.slice(start, start + ROWS_A_WRITE);
}

/** The writes that store a history's usage, each small enough for one transaction. */
export function* usageWrites(accountId: string, { delta, peaks }: History) {
  const highest = new Map<Day, Peak>();
  for (const peak of peaks.toSorted((a, b) => a.calls - b.calls))
    highest.set(peak.day, { ...peak, integrationId: WHOLE_ACCOUNT });
  for (const some of piecesOf([...peaks, ...highest.values()]))
    yield (sql: Sql) => writePeaks(sql, accountId, some);

  function* writes<Row>(rows: Row[], rowIn: (part: UsageDelta, row: Row) => object) {
    for (const some of piecesOf(rows)) {
      const part = new UsageDelta();
      for (const row of some) Object.assign(rowIn(part, row), row);
      yield (sql: Sql) => addDelta(sql, accountId, part);
    }
  }
  yield* writes(delta.days.all, (part, row) => part.day(row, row.day));
  yield* writes(delta.errors.all, (part, row) => part.error(row.integrationId, row.day, row.code));
  yield* writes(delta.signals.all, (part, row) => part.signal(row, row.day, row.signal));
  yield* writes(delta.minutes.all, (part, row) => part.minute(row, row.minute));
}

export async function writeMonths(sql: Sql, accountId: string, history: History, budget?: Budget) {
  for (const month of history.months) {
    const before = await readBook(sql, accountId, month.month);
    await writeBook(sql, accountId, before, {
      ...before,
      ...month,
      budget: budget ?? before.budget,
    });
  }
}
