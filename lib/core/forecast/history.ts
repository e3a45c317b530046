import { median, sum } from "@/lib/core/numbers";

/** One whole day's calls. */
export interface Observation {
  /** Days since 1970. */
  day: number;
  calls: number;
}

/** One to three days far above the usual: an import or a campaign. */
export interface Burst {
  day: number;
  /** Calls above the usual. */
  extra: number;
}

/** 0 is Monday. */
export const weekdayOf = (day: number): number => (day + 3) % 7;

const isWeekend = (day: number) => weekdayOf(day) >= 5;

/** Fewer samples of a weekday than this, and it is pooled with the working week or the weekend. */
const ENOUGH_SAMPLES = 3;
const LONGEST_BURST_DAYS = 3;

/** The observations that say what `day` is usually like. */
export function daysLike(day: number, history: readonly Observation[]): Observation[] {
  const same = history.filter((each) => weekdayOf(each.day) === weekdayOf(day));
  if (same.length >= ENOUGH_SAMPLES) return same;
  const pooled = history.filter((each) => isWeekend(each.day) === isWeekend(day));
  return pooled.length > 0 ? pooled : [...history];
}

export const usualOn = (day: number, history: readonly Observation[]): number =>
  median(daysLike(day, history).map(({ calls }) => calls));

/** What odd events of these sizes come to. The largest is a one-off, and the rest recur. */
export function recurring(sizes: readonly number[], historyDays: number) {
  const rest = sizes.toSorted((a, b) => b - a).slice(1);
  return {
    callsADay: sum(rest) / historyDays,
    varianceADay: sum(rest.map((size) => size ** 2)) / historyDays,
  };
}

/** Sets bursts apart from the everyday traffic. A rise that lasts longer is no burst. */
export function splitBursts(history: readonly Observation[]) {
  const marked = history.map((observation) => {
    const near = history.filter(({ day }) => Math.abs(day - observation.day) <= 21);
    const usual = usualOn(observation.day, near);
    const typical = median(near.map(({ calls }) => calls));
    return { ...observation, usual, high: observation.calls > 2 * usual + typical / 2 + 10 };
  });

  const everyday: Observation[] = [];
  const bursts: Burst[] = [];
  for (let start = 0, end = 1; start < marked.length; start = end, end += 1) {
    while (marked[start]?.high && marked[end]?.high) end += 1;
    const run = marked.slice(start, end);
    const [first] = run;
    const isBurst = first?.high && run.length <= LONGEST_BURST_DAYS;
    if (isBurst) bursts.push({ day: first.day, extra: sum(run.map((d) => d.calls - d.usual)) });
    else everyday.push(...run);
  }
  return { everyday, bursts };
}
