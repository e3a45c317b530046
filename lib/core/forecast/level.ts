import { sum } from "@/lib/core/numbers";

/** One guess at how the level of traffic moves. */
export interface TrendModel {
  /** The variance of its random step from day to day, in units of an average day's noise. */
  wander: number;
  /** The factor by which it grows in 30 days. */
  growth: number;
}

/** `weight` is the weekday's share of the level. A quiet weekday also says less about it. */
interface WeightedDay {
  day: number;
  weight: number;
}

/** Follows the level through the past with a Kalman filter, and carries it ahead. */
export function followLevel(
  { wander, growth }: TrendModel,
  past: (WeightedDay & { calls: number })[],
  ahead: WeightedDay[],
) {
  const [first = { day: 0, weight: 1, calls: 0 }, ...rest] = past;
  const dailyRate = Math.log(growth) / 30;
  // The filter sees the calls without their growth. Measuring that from the middle of the past
  // keeps the scale of the errors the same for every model, so that likelihoods can be compared.
  const middle = sum(rest.map(({ day }) => day)) / rest.length || first.day;
  const scaleOf = ({ day, weight }: WeightedDay) => weight * Math.exp(dailyRate * (day - middle));

  let lastDay = first.day;
  let level = first.calls / scaleOf(first);
  let levelVariance = 1 / first.weight;
  let [squares, logSpread] = [0, 0];
  for (const observation of rest) {
    levelVariance += wander * (observation.day - lastDay);
    const surprise = observation.calls / scaleOf(observation) - level;
    const spread = levelVariance + 1 / observation.weight;
    squares += surprise ** 2 / spread;
    logSpread += Math.log(spread);
    level += (levelVariance / spread) * surprise;
    levelVariance *= 1 - levelVariance / spread;
    lastDay = observation.day;
  }

  // The 1 keeps a perfectly even history from making every model infinitely likely.
  const noise = 1 + squares / Math.max(1, rest.length);

  const scales = ahead.map(scaleOf);
  let toCome = sum(scales);
  let variance = toCome ** 2 * levelVariance;
  for (const [index, { day, weight }] of ahead.entries()) {
    const scale = scales[index] ?? 0;
    // A step in the level shifts every day from then on. A day's own noise shifts that day alone.
    variance += wander * (day - lastDay) * toCome ** 2 + (weight && scale ** 2 / weight);
    toCome -= scale;
    lastDay = day;
  }
  return {
    daily: scales.map((scale) => scale * level),
    variance: noise * variance,
    logLikelihood: -(rest.length * Math.log(noise) + logSpread) / 2,
  };
}
