import { apportion, median, sum } from "@/lib/core/numbers";
import { DAY_MS, monthOf, startMs, type Day } from "@/lib/core/periods";
import type { Stream } from "@/lib/core/planning/traffic";
import type { Observation } from "./history";
import { forecastSeries, straightPace } from "./series";

/** Enough to see a monthly job twice, wherever in the month it and today fall. */
export const HISTORY_DAYS = 92;
/** A week shows each weekday once. With less, a stream goes on at a straight pace. */
export const MIN_HISTORY_DAYS = 7;

/** A straight pace has no history to take a range from, so it gets this share either way. */
const PACE_MARGIN = 0.5;
/** A forecast is rough when this share of its calls comes from a straight pace. */
const ROUGH_SHARE = 0.1;

export interface StreamHistory extends Pick<Stream, "integrationId" | "keyId" | "channel"> {
  /** A day that is missing had no requests. */
  days: Map<Day, { calls: number; stopped: number }>;
  /** Its part of what its quota has used this month, calls from before Forbrug included. */
  used: number;
}

export interface DemandForecast {
  /** Whole days that the forecast could learn from. */
  historyDays: number;
  /** Null with no stream. `low` and `high` are factors on all the calls to come. */
  ahead: { streams: Stream[]; low: number; high: number; rough: boolean } | null;
}

/** Forecasts what each stream will ask for in the rest of the month, whatever may stop it. */
export function forecastStreams(pasts: readonly StreamHistory[], nowMs: number): DemandForecast {
  if (pasts.length === 0) return { historyDays: 0, ahead: null };
  const today = Math.floor(nowMs / DAY_MS);
  const daysGone = Array<number>(today - startMs(monthOf(nowMs)) / DAY_MS).fill(0);

  const parts = pasts.map(({ days, used, ...source }) => {
    const series = seriesOf(days, today);
    const isPaced = series.history.length < MIN_HISTORY_DAYS;
    const { daily, silent } = isPaced
      ? { daily: straightPace(used, series.usual, nowMs), silent: false }
      : forecastSeries(series.history, series.callsToday, nowMs);
    const calls = Math.round(sum(daily));
    const stream = { ...source, daily: [...daysGone, ...apportion(calls, daily)] };
    return { ...series, stream, calls, isPaced, silent };
  });
  const callsOf = (some: typeof parts) => sum(some.map(({ calls }) => calls));
  const shareOf = (calls: number) => calls / Math.max(1, callsOf(parts));

  const learned = parts.filter(({ isPaced }) => !isPaced);
  const paced = shareOf(callsOf(parts) - callsOf(learned));
  const margin = shareOf(marginOf(learned, nowMs)) + PACE_MARGIN * paced;
  const mayHaveEnded = shareOf(callsOf(parts.filter(({ silent }) => silent)));
  return {
    historyDays: Math.max(...parts.map(({ history }) => history.length)),
    ahead: {
      streams: parts.map(({ stream }) => stream),
      low: Math.max(0, 1 - margin - mayHaveEnded),
      high: 1 + margin,
      rough: learned.length === 0 || paced >= ROUGH_SHARE,
    },
  };
}

type Series = ReturnType<typeof seriesOf>;

/**
 * The first day is only part of one, and is left out. So is a day with a stop, since a refused app
 * does not ask as it otherwise would. If that leaves too few days, the refused requests must do.
 */
function seriesOf(days: StreamHistory["days"], today: number) {
  const byDay = new Map([...days].map(([date, counts]) => [startMs(date) / DAY_MS, counts]));
  const firstDay = Math.min(...byDay.keys());
  const all: (Observation & { stopped: number })[] = [];
  for (let day = firstDay + 1; day < today; day += 1) {
    const { calls = 0, stopped = 0 } = byDay.get(day) ?? {};
    all.push({ day, calls: calls + stopped, stopped });
  }
  const unhindered = all.filter(({ stopped }) => stopped === 0);
  const history = unhindered.length >= MIN_HISTORY_DAYS ? unhindered : all;
  const { calls = 0, stopped = 0 } = byDay.get(today) ?? {};
  const usual = median(history.map(({ calls }) => calls));
  return { history, firstDay, usual, callsToday: calls + stopped };
}

/** The range comes from the sum, since one shop's apps have their busy days together. */
function marginOf(all: Series[], nowMs: number): number {
  if (all.length === 0) return 0;
  const days = new Set(all.flatMap(({ history }) => history.map(({ day }) => day)));
  const callsOn = (day: number, { history, firstDay, usual }: Series) =>
    history.find((each) => each.day === day)?.calls ?? (day >= firstDay ? usual : 0);
  const history = [...days]
    .sort((a, b) => a - b)
    .map((day) => ({ day, calls: sum(all.map((series) => callsOn(day, series))) }));
  return forecastSeries(history, sum(all.map(({ callsToday }) => callsToday)), nowMs).margin;
}
