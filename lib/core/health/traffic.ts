import { median, sum } from "@/lib/core/numbers";
import type { Counts } from "@/lib/core/usage/counts";

export const ERROR_WINDOW_MINUTES = 10;

/** The least counts are what keeps a small shop's handful of calls from looking dramatic. */
const FAILURES = { least: 20, share: 0.2, timesUsual: 3 };
const VOLUME = { least: 500, timesUsual: 3, timesLastWeek: 1.5, historyDays: 7 };

/** An error that the provider did not count is no call, so errors may outnumber calls. */
const errorShare = (all: Counts[]) => {
  const errors = sum(all.map((counts) => counts.errors));
  return errors / Math.max(1, errors, sum(all.map(({ calls }) => calls)));
};

export const requestsOf = ({ calls, errors, refused }: Counts) => Math.max(calls, errors) + refused;

/** `earlier` are the account's whole days, since some apps always have their share of 404s. */
export function isFailing(recent: Counts, earlier: Counts[]): boolean {
  const usual = FAILURES.timesUsual * errorShare(earlier);
  const bar = Math.min(0.9, Math.max(FAILURES.share, usual));
  return recent.errors >= FAILURES.least && errorShare([recent]) >= bar;
}

/** The refusals that a wait cures. Those of a quota, a cap or a limit have findings of their own. */
export const RATE_REFUSALS = {
  rate_limit_per_visitor: "visitorLimit",
  rate_limit_per_minute: "rateLimited",
  http_429: "rateLimited",
} as const;

export const areManyRefused = (count: number, recent: Counts): boolean =>
  count >= FAILURES.least && count >= FAILURES.share * requestsOf(recent);

/**
 * An ordinary day's calls, if today's are far above it. Last week's busiest day is allowed for, so
 * that neither a weekly job nor growth is news.
 */
export function volumeExceeded(count: number, earlier: Counts[]): number | undefined {
  const calls = earlier.map((counts) => counts.calls);
  const usual = median(calls);
  const bar = Math.max(
    VOLUME.least,
    VOLUME.timesUsual * usual,
    VOLUME.timesLastWeek * Math.max(...calls.slice(-7)),
  );
  return calls.length >= VOLUME.historyDays && count > bar ? usual : undefined;
}
