import { median } from "@/lib/core/numbers";
import { HOUR_MS, DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import { periodOf } from "@/lib/core/usage/activity";
import {
  addHistogram,
  emptyHistogram,
  percentileMs,
  type Histogram,
} from "@/lib/core/usage/latency";

export const LEAST_WEEKS = 2;

/** What an account did in one hour. */
export interface HourSums {
  calls: number;
  errors: number;
  latency: Histogram;
  byApp: Map<string, { calls: number; errors: number }>;
}

/** A day's hours from its midnight. An hour in which nothing happened is empty. */
export type DayOfHours = (HourSums | undefined)[];

/** Returns a function that gives the hour in which the local day so many days ago began. */
export function midnightsIn(timeZone: string, nowMs: number) {
  const offsets = new Intl.DateTimeFormat("en", { timeZoneName: "longOffset", timeZone });
  function offsetMs(ms: number): number {
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d+):(\d+)/.exec(offsets.format(ms)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  }
  const today = Math.floor((nowMs + offsetMs(nowMs)) / DAY_MS);
  return (daysAgo: number): number => {
    const wallMs = (today - daysAgo) * DAY_MS;
    // The offset at midnight may not be that of a few hours later, so it is looked up twice.
    return periodOf("hour", wallMs - offsetMs(wallMs - offsetMs(wallMs)));
  };
}

export const hoursBetween = (fromHour: number, ms: number) => ms / HOUR_MS - fromHour;

/** A day's first `hours`. With 9.5, half of the tenth hour counts. */
export function figuresOf(day: DayOfHours, hours = Infinity) {
  const total = { calls: 0, errors: 0 };
  const latency = emptyHistogram();
  day.forEach((hour, index) => {
    const share = Math.min(1, hours - index);
    if (!hour || share <= 0) return;
    total.calls += share * hour.calls;
    total.errors += share * hour.errors;
    addHistogram(latency, hour.latency);
  });
  return {
    calls: Math.round(total.calls),
    errors: Math.round(total.errors),
    p95Ms: percentileMs(latency, 0.95),
  };
}

/** The median of the same weekday's first `hours` in earlier weeks. */
export function usualOf(earlier: DayOfHours[], hours: number) {
  if (earlier.length < LEAST_WEEKS) return null;
  const weeks = earlier.map((day) => figuresOf(day, hours));
  const timed = weeks.flatMap(({ p95Ms }) => p95Ms ?? []);
  return {
    calls: median(weeks.map(({ calls }) => calls)),
    errors: median(weeks.map(({ errors }) => errors)),
    p95Ms: timed.length > 0 ? median(timed) : null,
  };
}
