import { DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import { addColumns, COUNT_COLUMNS } from "./counts";
import { addHistogram, emptyHistogram, type Histogram } from "./latency";

/** The two sizes of period that activity is summed by, and how long each is kept. */
export const STEPS = {
  minute: { ms: MINUTE_MS, keptMs: 3 * DAY_MS },
  hour: { ms: 60 * MINUTE_MS, keptMs: 92 * DAY_MS },
} as const;
export type Step = keyof typeof STEPS;

/** A longer range is answered by the hour. */
export const LONGEST_BY_MINUTE_MS = 3 * STEPS.hour.ms;

/** A longer range is a long report: 92 days of 50 apps are 110,400 rows. */
export const LONGEST_AT_ONCE_MS = 4 * DAY_MS;

export const MOST_FAILURES = 500;

/** Periods are numbered from 1970, in UTC. */
export const periodOf = (step: Step, ms: number): number => Math.floor(ms / STEPS[step].ms);

/**
 * `hits` were answered by the cache. `attempts` were sent to the provider, or would have been had it
 * taken the connection, and `failed` are those of them that got a 5xx or no reply.
 */
export const ACTIVITY_COLUMNS = [...COUNT_COLUMNS, "hits", "attempts", "failed"] as const;
export type ActivityCounts = Record<(typeof ACTIVITY_COLUMNS)[number], number>;

export interface Activity extends ActivityCounts {
  /** The time to the provider's first byte, or until Forbrug gave up waiting for it. */
  latency: Histogram;
}

export const noActivity = (): Activity => ({
  calls: 0,
  errors: 0,
  refused: 0,
  hits: 0,
  attempts: 0,
  failed: 0,
  latency: emptyHistogram(),
});

export function addActivity(total: Activity, more: Activity): void {
  addColumns(ACTIVITY_COLUMNS, total, more);
  addHistogram(total.latency, more.latency);
}
