import { sum } from "@/lib/core/numbers";
import { daysLike, type Observation } from "./history";
import { followLevel, type TrendModel } from "./level";

export interface PartForecast {
  /** Expected calls on each of the days asked for. */
  daily: number[];
  /** Of their sum. */
  variance: number;
}

/** From 27 % less to 60 % more a month. */
const GROWTHS = Array.from({ length: 21 }, (_, step) => 1.04 ** (step - 8));

/**
 * A level that stands still, drifts, swings, grows, or jumped on one of the `past` days. `prior` is
 * a model's weight before any evidence. Growth starts low, because a drift often looks like it and
 * then does not go on. A level that has jumped also drifts a little, as it may not have settled.
 */
const modelsFor = (past: readonly Observation[]): (TrendModel & { prior: number })[] => [
  { wander: 0, growth: 1, prior: 40 },
  { wander: 0.06, growth: 1, prior: 30 },
  { wander: 2, growth: 1, prior: 1 },
  ...GROWTHS.map((growth) => ({ wander: 0, growth, prior: 2 / GROWTHS.length })),
  ...past.slice(1).map(({ day }) => ({ wander: 0.01, growth: 1, jumpDay: day, prior: 0.05 })),
];

/**
 * Forecasts traffic without its bursts: a level, times what each weekday makes of it. Every model
 * gives a forecast, and each counts by how well it has foretold the history, day by day.
 */
export function forecastEveryday(history: readonly Observation[], days: number[]): PartForecast {
  const week = [0, 1, 2, 3, 4, 5, 6].map((day) => meanCalls(daysLike(day, history)));
  if (!(sum(week) > 0)) return { daily: days.map(() => 0), variance: 0 };

  const weightOn = (day: number) => (7 * (week[day % 7] ?? 0)) / sum(week);
  const past = history
    .map(({ day, calls }) => ({ day, calls, weight: weightOn(day) }))
    .filter(({ weight }) => weight > 0);
  const ahead = days.map((day) => ({ day, weight: weightOn(day) }));
  const fits = modelsFor(past).map((model) => ({ ...model, ...followLevel(model, past, ahead) }));

  const best = Math.max(...fits.map(({ logLikelihood }) => logLikelihood));
  const credits = fits.map(({ prior, logLikelihood }) => prior * Math.exp(logLikelihood - best));
  const average = (of: (fit: PartForecast) => number) =>
    sum(fits.map((fit, index) => of(fit) * (credits[index] ?? 0))) / sum(credits);

  const daily = days.map((_, index) => average((fit) => fit.daily[index] ?? 0));
  // Averaging variances instead would let one unlikely model with a huge one set the range.
  const deviation = average((fit) => Math.sqrt(fit.variance + (sum(fit.daily) - sum(daily)) ** 2));
  return { daily, variance: deviation ** 2 };
}

const meanCalls = (days: Observation[]) => sum(days.map(({ calls }) => calls)) / days.length;
