import { sum } from "@/lib/core/numbers";

/** The variance of a jump, in units of a day's noise. If days vary by 15 %, a jump is about 34 %. */
const JUMP_VARIANCE = 5;
/** The share of an average day's noise that is left when the level falls to nothing. */
const LEAST_NOISE = 0.1;

/** One guess at how the level of traffic moves. */
export interface TrendModel {
  /** The variance of its random step from day to day, in units of a day's noise. */
  wander: number;
  /** The factor by which it grows in 30 days. */
  growth: number;
  /** A day in the past on which it moved for good, by an amount that the filter finds. */
  jumpDay?: number;
}

/** `weight` is the weekday's share of the level. A quiet weekday also says less about it. */
interface WeightedDay {
  day: number;
  weight: number;
}

/** Follows the level through the past with a Kalman filter, and carries it ahead. */
export function followLevel(
  { wander, growth, jumpDay }: TrendModel,
  past: (WeightedDay & { calls: number })[],
  ahead: WeightedDay[],
) {
  const [first = { day: 0, weight: 1, calls: 0 }, ...rest] = past;
  const dailyRate = Math.log(growth) / 30;
  // The filter sees the calls without their growth. Measuring that from the middle of the past
  // keeps the scale of the errors the same for every model, so that likelihoods can be compared.
  const middle = sum(rest.map(({ day }) => day)) / rest.length || first.day;
  const scaleOf = ({ day, weight }: WeightedDay) => weight * Math.exp(dailyRate * (day - middle));

  // Days vary in proportion to the level, so traffic that has doubled needs a range twice as wide.
  const average = sum(past.map(({ calls }) => calls)) / sum(past.map(({ weight }) => weight));
  const noiseAt = (level: number) => LEAST_NOISE + (1 - LEAST_NOISE) * (level / average) ** 2;

  let lastDay = first.day;
  let level = first.calls / scaleOf(first);
  let levelVariance = 1 / first.weight;
  let [squares, logSpread] = [0, 0];
  for (const observation of rest) {
    const jump = observation.day === jumpDay ? JUMP_VARIANCE : 0;
    levelVariance += noiseAt(level) * (wander * (observation.day - lastDay) + jump);
    const surprise = observation.calls / scaleOf(observation) - level;
    const spread = levelVariance + noiseAt(level) / observation.weight;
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
    const steps = wander * (day - lastDay) * toCome ** 2;
    variance += noiseAt(level) * (steps + (weight && scale ** 2 / weight));
    toCome -= scale;
    lastDay = day;
  }
  return {
    daily: scales.map((scale) => scale * level),
    variance: noise * variance,
    logLikelihood: -(rest.length * Math.log(noise) + logSpread) / 2,
  };
}
