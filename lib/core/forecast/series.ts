import { sum } from "@/lib/core/numbers";
import { DAY_MS, monthEndMs, monthOf } from "@/lib/core/periods";
import { forecastBursts } from "./bursts";
import { forecastEveryday } from "./everyday";
import { splitBursts, type Observation } from "./history";

/** A week shows each weekday once. With less there is no forecast. */
export const MIN_HISTORY_DAYS = 7;

/** A range of this many standard deviations either way holds nine times in ten. */
const RANGE_DEVIATIONS = 1.645;

export interface SeriesForecast {
  /** Calls still to come: the rest of today, and then each day to the end of the month. */
  daily: number[];
  /** How far their sum may be off, either way. */
  margin: number;
}

/** Forecasts one series of calls from its whole days so far, oldest first. */
export function forecastSeries(
  history: Observation[],
  callsToday: number,
  nowMs: number,
): SeriesForecast {
  const today = Math.floor(nowMs / DAY_MS);
  const length = monthEndMs(monthOf(nowMs)) / DAY_MS - today;
  const days = Array.from({ length }, (_, index) => today + index);

  const split = splitBursts(history);
  const everyday = forecastEveryday(split.everyday, days);
  const [usualToday = 0] = everyday.daily;
  const historyDays = Math.max(MIN_HISTORY_DAYS, history.length);
  const bursts = forecastBursts(split.bursts, historyDays, days, callsToday - usualToday);

  // A nightly job is done by morning and a shop is busiest at night, so the clock alone is a poor
  // guide to today. What has not come yet is expected, until the day runs out.
  const leftOfToday = today + 1 - nowMs / DAY_MS;
  const restOfToday = Math.min(Math.max(0, usualToday - callsToday), 2 * leftOfToday * usualToday);
  const daily = [restOfToday, ...everyday.daily.slice(1)].map(
    (calls, index) => calls + (bursts.daily[index] ?? 0),
  );

  // Counts vary by their square root at least, however even the history.
  const variance = Math.max(everyday.variance + bursts.variance, sum(daily));
  return { daily, margin: RANGE_DEVIATIONS * Math.sqrt(variance) };
}
