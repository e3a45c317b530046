import { addMonths, DAY_MS, monthOf, startMs } from "@/lib/core/periods";
import type { PartForecast } from "./everyday";
import { recurring, type Burst } from "./history";

/** "The first Monday" or "the last working day" moves by up to this much from month to month. */
const SLACK_DAYS = 3;
/** How much a monthly job's size is taken to vary, as a share. */
const JOB_VARIATION = 0.2;

/**
 * Forecasts bursts on `days`, which run from today to the end of the month. One that came at the
 * same time in each of the last two months is a monthly job, and is expected again. The others
 * may happen on any day.
 */
export function forecastBursts(
  bursts: readonly Burst[],
  historyDays: number,
  days: number[],
  extraToday: number,
): PartForecast {
  const [today = 0] = days;
  const startOf = (months: number) => startMs(addMonths(monthOf(today * DAY_MS), months)) / DAY_MS;
  const near = (day: number) => bursts.find((burst) => Math.abs(burst.day - day) <= SLACK_DAYS);

  const daily = days.map(() => 0);
  const irregular = new Set(bursts);
  let variance = 0;
  for (const last of bursts.filter(({ day }) => day >= startOf(-1) && day < startOf(0))) {
    const dayOfMonth = last.day - startOf(-1);
    const before = near(startOf(-2) + dayOfMonth);
    if (!before || !irregular.has(before)) continue;

    const due = Math.min(startOf(0) + dayOfMonth, startOf(1) - 1);
    const done = near(due);
    for (const run of [before, last, done, near(startOf(-3) + dayOfMonth)]) {
      if (run) irregular.delete(run);
    }
    const size = (before.extra + last.extra) / 2;
    const ranToday = Math.abs(due - today) <= SLACK_DAYS && extraToday > size / 2;
    if (done || ranToday || due < today - SLACK_DAYS) continue;
    const index = Math.max(0, due - today);
    daily[index] = (daily[index] ?? 0) + size;
    variance += (JOB_VARIATION * size) ** 2;
  }

  const others = recurring(
    [...irregular].map(({ extra }) => extra),
    historyDays,
  );
  return {
    daily: daily.map((calls) => calls + others.callsADay),
    variance: variance + others.varianceADay * days.length,
  };
}
