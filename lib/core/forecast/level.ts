import { sum } from "@/lib/core/numbers";

/** How a level tends to move. Both are variances, in units of an average day's noise. */
export interface Habit {
  /** Of its random step from one day to the next. */
  wander: number;
  /** Of its steady rise or fall a day, before any has been seen. */
  slope: number;
}

/** `weight` is the weekday's share of the level. A quiet weekday also says less about it. */
interface WeightedDay {
  day: number;
  weight: number;
}

/** Follows a level and its slope through the past with a Kalman filter, and carries them ahead. */
export function followLevel(
  habit: Habit,
  [first, ...rest]: (WeightedDay & { calls: number })[],
  ahead: WeightedDay[],
) {
  let day = first?.day ?? 0;
  let [level, slope] = [first ? first.calls / first.weight : 0, 0];
  // The variance of each, and their covariance.
  let [levelDoubt, slopeDoubt, joint] = [1 / (first?.weight ?? 1), habit.slope, 0];
  let [squares, logSpread] = [0, 0];

  function advanceTo(next: number) {
    const gap = next - day;
    level += gap * slope;
    levelDoubt += gap * (2 * joint + gap * slopeDoubt + habit.wander);
    joint += gap * slopeDoubt;
    day = next;
  }

  for (const { day: next, calls, weight } of rest) {
    advanceTo(next);
    const surprise = calls / weight - level;
    const spread = levelDoubt + 1 / weight;
    squares += surprise ** 2 / spread;
    logSpread += Math.log(spread);
    level += (levelDoubt / spread) * surprise;
    slope += (joint / spread) * surprise;
    slopeDoubt -= joint ** 2 / spread;
    joint *= 1 - levelDoubt / spread;
    levelDoubt *= 1 - levelDoubt / spread;
  }

  // The 1 keeps a perfectly even history from making every habit infinitely likely.
  const noise = 1 + squares / Math.max(1, rest.length);
  const logLikelihood = -(rest.length * Math.log(noise) + logSpread) / 2;

  advanceTo(ahead[0]?.day ?? day);
  const weights = ahead.map(({ weight }) => weight);
  const [total, lever] = [sum(weights), sum(weights.map((weight, step) => weight * step))];
  const ofStart = total ** 2 * levelDoubt + 2 * total * lever * joint + lever ** 2 * slopeDoubt;
  // A step on any day ahead shifts every day from then on.
  const ofSteps = habit.wander * sum(weights.map((_, step) => sum(weights.slice(step + 1)) ** 2));
  return {
    daily: weights.map((weight, step) => weight * Math.max(0, level + step * slope)),
    variance: noise * (ofStart + ofSteps + total),
    logLikelihood,
  };
}
