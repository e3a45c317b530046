import { apportion, sum } from "@/lib/core/numbers";
import { DAY_MS, monthOf, startMs, type Day } from "@/lib/core/periods";
import type { Stream } from "@/lib/core/planning/traffic";
import type { Observation } from "./history";
import { MIN_HISTORY_DAYS, forecastSeries } from "./series";

/** Enough to see a monthly job twice, wherever in the month it and today fall. */
export const HISTORY_DAYS = 92;

/** One stream's past. A day that is missing had no calls. */
export interface Past extends Omit<Stream, "daily"> {
  days: Map<Day, { calls: number; stopped: boolean }>;
}

export interface StreamsForecast {
  /** Whole days that the forecast could learn from. */
  historyDays: number;
  /** Null while the history is too short. `low` and `high` are factors on all the calls to come. */
  ahead: { streams: Stream[]; low: number; high: number } | null;
}

/** Forecasts each stream for the rest of the month. */
export function forecastStreams(pasts: readonly Past[], nowMs: number): StreamsForecast {
  const today = Math.floor(nowMs / DAY_MS);
  const series = pasts.map((past) => seriesOf([past], today));
  // The range comes from the sum, since one shop's apps have their busy days together.
  const whole = seriesOf(pasts, today);
  const historyDays = whole.history.length;
  if (historyDays < MIN_HISTORY_DAYS) return { historyDays, ahead: null };

  const daysGone = Array<number>(today - startMs(monthOf(nowMs)) / DAY_MS).fill(0);
  const streams = pasts.map(({ integrationId, keyId, channel }, index) => {
    const { history = [], callsToday = 0 } = series[index] ?? {};
    const { daily } = forecastSeries(history, callsToday, nowMs);
    const calls = apportion(Math.round(sum(daily)), daily);
    return { integrationId, keyId, channel, daily: [...daysGone, ...calls] };
  });
  const { margin } = forecastSeries(whole.history, whole.callsToday, nowMs);
  const expected = sum(streams.map(({ daily }) => sum(daily)));
  const share = expected > 0 ? margin / expected : 0;
  return { historyDays, ahead: { streams, low: Math.max(0, 1 - share), high: 1 + share } };
}

/** The first day is only part of one, and a day with a stop hides its demand. Neither is used. */
function seriesOf(pasts: readonly Past[], today: number) {
  const calls = new Map<number, number>();
  const stopped = new Set<number>();
  for (const { days } of pasts) {
    for (const [date, figures] of days) {
      const day = startMs(date) / DAY_MS;
      calls.set(day, (calls.get(day) ?? 0) + figures.calls);
      if (figures.stopped) stopped.add(day);
    }
  }
  const history: Observation[] = [];
  for (let day = Math.min(...calls.keys()) + 1; day < today; day += 1) {
    if (!stopped.has(day)) history.push({ day, calls: calls.get(day) ?? 0 });
  }
  return { history, callsToday: calls.get(today) ?? 0 };
}
