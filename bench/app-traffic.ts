import { isHoliday } from "@/lib/core/health/holidays";
import { sum } from "@/lib/core/numbers";
import { DAY_MS } from "@/lib/core/periods";
import { jitter, seededRandom, type Random } from "@/lib/demo/random";
import { PULSE_MS } from "@/lib/jobs/watch-pulse";
import { SHAPES } from "@/lib/testing/traffic-shapes";

/** Four weeks of history, and then a quarter that has Easter and the start of summer time in it. */
export const START_MS = Date.parse("2027-02-01");
export const HISTORY_DAYS = 28;
export const DAYS = HISTORY_DAYS + 91;
const SUMMER_TIME_MS = Date.parse("2027-03-28T01:00Z");

export const TICKS_A_DAY = DAY_MS / PULSE_MS;
export const TICKS_AN_HOUR = TICKS_A_DAY / 24;
export const TICKS_A_MINUTE = TICKS_AN_HOUR / 60;

const SHOP_HOURS = [
  2, 1, 0.5, 0.3, 0.3, 0.5, 2, 4, 6, 7, 8, 8, 8, 8, 8, 8, 8, 8, 9, 11, 12, 10, 7, 4,
];
const OFFICE_HOURS = SHOP_HOURS.map((_, hour) => Number(hour >= 8 && hour < 16));

/** The calls in each tick of the watcher. */
export type Traffic = (random: Random) => Uint16Array;

function poisson(random: Random, mean: number): number {
  let count = 0;
  for (let left = random(); left > Math.exp(-mean); left *= random()) count += 1;
  return count;
}

/** `onDay` gives a function from the Danish clock's hour, such as 14.5, to a tick's calls. */
function eachTick(onDay: (day: number) => (hour: number) => number): Uint16Array {
  const calls = new Uint16Array(DAYS * TICKS_A_DAY);
  for (let day = 0; day < DAYS; day += 1) {
    const dayMs = START_MS + day * DAY_MS;
    const callsAt = onDay(dayMs / DAY_MS);
    const offset = dayMs < SUMMER_TIME_MS ? 1 : 2;
    for (let tick = 0; tick < TICKS_A_DAY; tick += 1)
      calls[day * TICKS_A_DAY + tick] = callsAt((tick / TICKS_AN_HOUR + offset) % 24);
  }
  return calls;
}

/** Visitors come by chance, and each makes four to eight calls at once. */
const visitors =
  (
    callsADay: number,
    hours: number[],
    shape: (random: Random, first: number) => (day: number) => number,
  ): Traffic =>
  (random) => {
    const factorOn = shape(random, START_MS / DAY_MS + HISTORY_DAYS);
    return eachTick((day) => {
      const mean =
        (callsADay * factorOn(day) * jitter(random, 0.25)) / 6 / sum(hours) / TICKS_AN_HOUR;
      return (hour) => {
        let calls = 0;
        for (let left = poisson(random, mean * (hours[Math.floor(hour)] ?? 0)); left > 0; left -= 1)
          calls += 4 + Math.floor(5 * random());
        return calls;
      };
    });
  };

const isWorkday = (day: number) =>
  new Date(day * DAY_MS).getUTCDay() % 6 > 0 && !isHoliday(day * DAY_MS);

const nightly =
  (runsOn: (day: number) => boolean): Traffic =>
  (random) =>
    eachTick((day) => {
      const start = 3 + random() / 6;
      const end = runsOn(day) ? start + 0.7 * jitter(random, 0.6) : start;
      return (hour) => (hour >= start && hour < end ? 20 : 0);
    });

export const APPS: Record<string, Traffic> = {
  "Shop, 60 calls a day": visitors(60, SHOP_HOURS, SHAPES.steady),
  "Shop, 2,000": visitors(2_000, SHOP_HOURS, SHAPES.steady),
  "Shop, 200,000": visitors(200_000, SHOP_HOURS, SHAPES.steady),
  ...Object.fromEntries(
    Object.entries(SHAPES).map(([name, shape]) => [
      `Shop, 20,000: ${name}`,
      visitors(20_000, SHOP_HOURS, shape),
    ]),
  ),
  "Office, 5,000 on workdays": visitors(5_000, OFFICE_HOURS, () => (day) => Number(isWorkday(day))),
  "Job, ten minutes of each hour": () => eachTick(() => (hour) => (hour % 1 < 1 / 6 ? 20 : 0)),
  "Job, each night": nightly(() => true),
  "Job, on workday nights": nightly(isWorkday),
};

export const trafficOf = (name: string, seed: string) =>
  APPS[name]?.(seededRandom(name, seed)) ?? new Uint16Array();
