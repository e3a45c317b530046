import { MIN_HISTORY_DAYS } from "@/lib/core/forecast/streams";
import { dkkText } from "@/lib/core/billing/money";
import { bucketStatuses } from "@/lib/core/ledger/bucket-status";
import { sum } from "@/lib/core/numbers";
import { quotaDateOf } from "@/lib/core/planning/course";
import type { StopCause } from "@/lib/core/planning/room";
import { firstStopsOf, simulate, type Simulation } from "@/lib/core/planning/simulation";
import { scaled } from "@/lib/core/planning/traffic";
import type { Runtime } from "@/lib/runtime/current";
import type { Forecast } from "@/lib/contracts/schemas/forecast";
import { readStart } from "./get-position";
import { readDemand } from "./read-demand";

/** Plays the traffic that is expected against the plan and the budget in force. */
export async function getForecast(runtime: Runtime, accountId: string): Promise<Forecast> {
  const { nowMs, book, historyDays, ahead } = await readDemand(runtime, accountId);
  const { month } = book;
  const basis = { month, historyDays, neededDays: MIN_HISTORY_DAYS };
  if (!ahead) return { ...basis, estimate: null };

  const start = await readStart(runtime.store, accountId, book);
  const play = (factor: number) => {
    const run = simulate(start, scaled(ahead.streams, factor));
    return { ...run, buckets: bucketStatuses(run.end.book, nowMs) };
  };
  const [expected, low, high] = [play(1), play(ahead.low), play(ahead.high)];
  const range = <Value>(of: (run: typeof expected) => Value) => ({
    expected: of(expected),
    low: of(low),
    high: of(high),
  });
  const runsOut = (dateOf: (run: Simulation) => string | null) => ({
    expected: dateOf(expected),
    earliest: dateOf(high),
  });
  const stoppedBy = (cause: StopCause) =>
    runsOut(({ stops, overruns }) => {
      const dates = [...stops, ...overruns].filter((it) => it.cause === cause).map((it) => it.date);
      return dates.sort()[0] ?? null;
    });

  const estimate = {
    rough: ahead.rough,
    calls: range(({ buckets }) =>
      sum(buckets.map(({ channel, used }) => (channel === "test" ? 0 : used))),
    ),
    billDkk: range(({ billMicros }) => dkkText(billMicros)),
    refused: expected.refused,
    quota: runsOut(quotaDateOf),
    grace: stoppedBy("free_quota"),
    cap: stoppedBy("cap"),
    stops: firstStopsOf(expected.stops),
    overruns: firstStopsOf(expected.overruns),
    // A key that was turned down at its check leaves an empty counter behind.
    buckets: expected.buckets
      .filter(
        ({ used, keyIds }) =>
          used > 0 || book.integrations.some(({ keyId }) => keyIds.includes(keyId)),
      )
      .map(({ id, used }) => ({ id, used })),
  };
  return { ...basis, estimate };
}
