import { weekdayOf, type Observation } from "@/lib/core/forecast/history";
import { forecastSeries } from "@/lib/core/forecast/series";
import { median, sum } from "@/lib/core/numbers";
import { addMonths, DAY_MS, monthEndMs, startMs } from "@/lib/core/periods";
import { jitter, seededRandom, type Random } from "@/lib/demo/random";

/** Gives a day's calls as a factor on an ordinary day's. `first` is the 1st of the month ahead. */
type Shape = (random: Random, first: number) => (day: number) => number;

const HISTORY_DAYS = 92;
const DAY_NOISE = 0.25;

const dayOfMonth = (day: number) => new Date(day * DAY_MS).getUTCDate();

export const SHAPES = {
  steady: () => () => 1,
  "office hours": () => (day) => (weekdayOf(day) < 5 ? 1.35 : 0.1),
  growing(random, first) {
    const monthly = 1.1 + 0.3 * random();
    return (day) => monthly ** ((day - first) / 30);
  },
  "monthly batch"(random) {
    const [date, size] = [1 + Math.floor(28 * random()), 5 + 15 * random()];
    return (day) => (dayOfMonth(day) === date ? 1 + size : 1);
  },
  "one import"(random, first) {
    const [when, size] = [first + Math.floor(7 * random()), 5 + 15 * random()];
    return (day) => (day === when ? 1 + size : 1);
  },
  wandering(random) {
    let level = 1;
    return () => (level *= jitter(random, 0.05));
  },
  "a step"(random, first) {
    const [when, factor] = [first - 30 + Math.floor(37 * random()), 2 ** (2 * random() - 1)];
    return (day) => (day >= when ? factor : 1);
  },
  campaigns(random) {
    let [until, factor] = [0, 1];
    return (day) => {
      if (day >= until && random() < 1 / 20) {
        [until, factor] = [day + 2 + Math.floor(4 * random()), 1.5 + 1.5 * random()];
      }
      return day < until ? factor : 1;
    };
  },
  // The method was settled before these two were written. Tuning to them would spoil the check.
  payday(random) {
    const lift = 0.2 + 0.4 * random();
    return (day) => 1 + lift * Math.max(0, 1 - (dayOfMonth(day) - 1) / 10);
  },
  "a season"(random) {
    const [peak, swing] = [365 * random(), 1.25 + 0.75 * random()];
    return (day) => swing ** Math.cos((2 * Math.PI * (day - peak)) / 365);
  },
} satisfies Record<string, Shape>;

/** Forecasts seeded months after `daysKnown` whole days, beside a straight line from the 1st. */
export function backtest(name: keyof typeof SHAPES, daysKnown: number, runs: number, seed: string) {
  const results = Array.from({ length: runs }, (_, run) => {
    const random = seededRandom(seed, name, run);
    const month = addMonths("2026-01", run % 24);
    const [first, end] = [startMs(month) / DAY_MS, monthEndMs(month) / DAY_MS];
    const [usual, factorOn] = [100 * 200 ** random(), SHAPES[name](random, first)];
    const all: Observation[] = [];
    for (let day = first - HISTORY_DAYS; day < end; day += 1) {
      all.push({ day, calls: Math.round(usual * factorOn(day) * jitter(random, DAY_NOISE)) });
    }

    const today = first + daysKnown;
    const callsUntil = (until: number) =>
      sum(all.filter(({ day }) => day >= first && day < until).map(({ calls }) => calls));
    const [soFar, actual] = [callsUntil(today), callsUntil(end)];
    const history = all.filter(({ day }) => day < today && day >= today - HISTORY_DAYS);
    const { daily, margin } = forecastSeries(history, 0, today * DAY_MS);
    const miss = Math.abs(soFar + sum(daily) - actual);
    const straightMiss = Math.abs((soFar / daysKnown) * (end - first) - actual);
    return { miss, straightMiss, margin, actual };
  });

  const mean = (of: (result: (typeof results)[number]) => number) => sum(results.map(of)) / runs;
  return {
    error: mean(({ miss, actual }) => miss / actual),
    straightError: mean(({ straightMiss, actual }) => straightMiss / actual),
    rangeHeld: mean(({ miss, margin }) => Number(miss <= margin)),
    rangeWidth: median(results.map(({ margin, actual }) => margin / actual)),
  };
}
