import { sum } from "@/lib/core/numbers";
import { daysLike, type Observation } from "./history";
import { followLevel, type Habit } from "./level";

export interface PartForecast {
  /** Expected calls on each of the days asked for. */
  daily: number[];
  /** Of their sum. */
  variance: number;
}

const WINDOW_DAYS = 84;

/** From a level that never moves to one that is new each day; each flat, gentle and steep. */
const HABITS: Habit[] = [0, 0.01, 0.05, 0.25, 2].flatMap((wander) =>
  [0, 0.003, 0.3].map((slope) => ({ wander, slope })),
);

/**
 * Forecasts traffic without its bursts: a level, times what each weekday makes of it. Every habit
 * gives a forecast, and each counts by how well it has foretold the history, day by day.
 */
export function forecastEveryday(history: readonly Observation[], days: number[]): PartForecast {
  const lastDay = history.at(-1)?.day ?? 0;
  const recent = history.filter(({ day }) => day > lastDay - WINDOW_DAYS);
  const week = [0, 1, 2, 3, 4, 5, 6].map((day) => meanCalls(daysLike(day, recent)));
  if (!(sum(week) > 0)) return { daily: days.map(() => 0), variance: 0 };

  const weightOn = (day: number) => (7 * (week[day % 7] ?? 0)) / sum(week);
  const past = recent
    .map(({ day, calls }) => ({ day, calls, weight: weightOn(day) }))
    .filter(({ weight }) => weight > 0);
  const ahead = days.map((day) => ({ day, weight: weightOn(day) }));
  const fits = HABITS.map((habit) => followLevel(habit, past, ahead));

  const best = Math.max(...fits.map(({ logLikelihood }) => logLikelihood));
  const credits = fits.map(({ logLikelihood }) => Math.exp(logLikelihood - best));
  const average = (of: (fit: PartForecast) => number) =>
    sum(fits.map((fit, index) => of(fit) * (credits[index] ?? 0))) / sum(credits);

  const daily = days.map((_, index) => average((fit) => fit.daily[index] ?? 0));
  return { daily, variance: average((fit) => fit.variance + (sum(fit.daily) - sum(daily)) ** 2) };
}

const meanCalls = (days: Observation[]) => sum(days.map(({ calls }) => calls)) / days.length;
