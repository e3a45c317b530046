import { MIN_HISTORY_DAYS } from "@/lib/core/forecast/series";
import { dkkText } from "@/lib/core/billing/money";
import { sum } from "@/lib/core/numbers";
import { positionOf } from "@/lib/core/planning/position";
import { simulate, type Simulation } from "@/lib/core/planning/simulation";
import { scaled } from "@/lib/core/planning/traffic";
import type { Runtime } from "@/lib/runtime/current";
import type { Forecast, RunsOut } from "./forecast-report";
import { readDemand } from "./read-demand";

const NEVER: RunsOut = { expected: null, earliest: null };

/** Plays the traffic that is expected against the plan and the budget in force. */
export async function getForecast(runtime: Runtime, accountId: string): Promise<Forecast> {
  const { book, historyDays, ahead } = await readDemand(runtime, accountId);
  const { month } = book;
  const basis = { month, historyDays, neededDays: MIN_HISTORY_DAYS };
  if (!ahead) return { ...basis, estimate: null };

  const { terms, budget, opening } = positionOf(book);
  const play = (factor: number) =>
    simulate(terms, budget, scaled({ month, opening, streams: ahead.streams }, factor));
  const [expected, low, high] = [play(1), play(ahead.low), play(ahead.high)];
  const range = <Value>(of: (run: Simulation) => Value) => ({
    expected: of(expected),
    low: of(low),
    high: of(high),
  });
  const stop = { expected: expected.firstRefusalDate, earliest: high.firstRefusalDate };

  const estimate = {
    calls: range(({ buckets }) =>
      sum(buckets.map(({ channel, used }) => (channel === "test" ? 0 : used))),
    ),
    billDkk: range(({ billMicros }) => dkkText(billMicros)),
    refused: expected.refused,
    quota: { expected: expected.quotaDate, earliest: high.quotaDate },
    grace: terms.plan === "hobby" ? stop : NEVER,
    cap: terms.plan === "hobby" ? NEVER : stop,
    buckets: expected.buckets.map(({ id, used }) => ({ id, used })),
  };
  return { ...basis, estimate };
}
