import { median, sum } from "@/lib/core/numbers";
import type { Day } from "@/lib/core/periods";
import type { Counts } from "@/lib/core/usage/counts";
import { alertOf, type Alert } from "./alert";

export const ERROR_WINDOW_MINUTES = 10;

/** The least counts are what keeps a small shop's handful of calls from looking dramatic. */
const ERRORS = { least: 20, share: 0.2, timesUsual: 3 };
const VOLUME = { least: 500, timesUsual: 3, timesLastWeek: 1.5, historyDays: 7 };

/** An error that the provider did not count is no call, so errors may outnumber calls. */
const errorShare = (all: Counts[]) => {
  const errors = sum(all.map((counts) => counts.errors));
  return errors / Math.max(1, errors, sum(all.map(({ calls }) => calls)));
};

/** `earlier` are the account's whole days, since some apps always have their share of 404s. */
export function errorAlerts(minutes: Counts[], earlier: Counts[]): Alert[] {
  const recent = minutes.slice(-ERROR_WINDOW_MINUTES);
  const count = sum(recent.map(({ errors }) => errors));
  const usual = ERRORS.timesUsual * errorShare(earlier);
  const unusual = errorShare(recent) >= Math.min(0.9, Math.max(ERRORS.share, usual));
  return count >= ERRORS.least && unusual ? [alertOf("traffic.errors", [], { count })] : [];
}

/** Last week's busiest day is allowed for, so that neither a weekly job nor growth is news. */
export function volumeAlerts(day: Day, count: number, earlier: Counts[]): Alert[] {
  const calls = earlier.map((counts) => counts.calls);
  const usual = median(calls);
  const bar = Math.max(
    VOLUME.least,
    VOLUME.timesUsual * usual,
    VOLUME.timesLastWeek * Math.max(...calls.slice(-7)),
  );
  if (calls.length < VOLUME.historyDays || count <= bar) return [];
  return [alertOf("traffic.volume", [day], { count, usual })];
}
