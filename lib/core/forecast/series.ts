import { sum } from "@/lib/core/numbers";
import { DAY_MS, monthEndMs, monthOf, startMs } from "@/lib/core/periods";
import { forecastBursts } from "./bursts";
import { forecastEveryday } from "./everyday";
import { recurring, splitBursts, type Observation } from "./history";
import { isSilent, splitSilences } from "./silences";

/** A range of this many standard deviations either way holds nine times in ten. */
const RANGE_DEVIATIONS = 1.645;

export interface SeriesForecast {
  /** Calls still to come: the rest of today, and then each day to the end of the month. */
  daily: number[];
  /** How far their sum may be off, either way. */
  margin: number;
  /** The calls have ceased for a few days, and may not come back. */
  silent: boolean;
}

/** Today and the rest of the month, in days since 1970. */
function daysAhead(nowMs: number): number[] {
  const today = Math.floor(nowMs / DAY_MS);
  const length = monthEndMs(monthOf(nowMs)) / DAY_MS - today;
  return Array.from({ length }, (_, index) => today + index);
}

const leftOfToday = (nowMs: number) => 1 - (nowMs % DAY_MS) / DAY_MS;

/** Forecasts one series of calls from a week or more of whole days, oldest first. */
export function forecastSeries(
  history: Observation[],
  callsToday: number,
  nowMs: number,
): SeriesForecast {
  const days = daysAhead(nowMs);
  const { active, missed, endsSilent } = splitSilences(history);
  const split = splitBursts(active);
  const everyday = forecastEveryday(split.everyday, days);
  const [usualToday = 0, ...later] = everyday.daily;
  const bursts = forecastBursts(split.bursts, history.length, days, callsToday - usualToday);

  // Traffic that often falls silent will do so again.
  const silences = recurring(missed, history.length);
  const callsADay = sum(split.everyday.map(({ calls }) => calls)) / history.length;
  const activeShare = callsADay && callsADay / (callsADay + silences.callsADay);

  // A nightly job is done by morning and a shop is busiest at night, so the clock alone is a poor
  // guide to today. What has not come yet is expected, until the day runs out.
  const notYet = Math.max(0, usualToday - callsToday);
  const daily = [Math.min(notYet, 2 * leftOfToday(nowMs) * usualToday), ...later].map(
    (calls, index) => calls * activeShare + (bursts.daily[index] ?? 0),
  );

  const variance = everyday.variance + bursts.variance + silences.varianceADay * days.length;
  return {
    daily,
    // Counts vary by their square root at least, however even the history.
    margin: RANGE_DEVIATIONS * Math.sqrt(Math.max(variance, sum(daily))),
    silent: endsSilent && isSilent(callsToday, usualToday),
  };
}

/**
 * Carries on at the month's pace so far: 38,001 calls in 16.4 days of 30 come to about 69,500. A
 * key that is newer than the month has used less than that suggests, so `usualADay` is a floor.
 */
export function straightPace(used: number, usualADay: number, nowMs: number): number[] {
  // The first minutes of a month say too little to be multiplied up to a day.
  const daysGone = Math.max(1, (nowMs - startMs(monthOf(nowMs))) / DAY_MS);
  const pace = Math.max(used / daysGone, usualADay);
  return daysAhead(nowMs).map((_, index) => (index === 0 ? pace * leftOfToday(nowMs) : pace));
}
