import { tidyIsoTime } from "@/lib/core/iso-time";
import { HOUR_MS, addDays, DAY_MS, dayOf, MINUTE_MS, startMs, type Day } from "@/lib/core/periods";
import { LONGEST_BY_MINUTE_MS, STEPS } from "@/lib/core/usage/activity";
import {
  around,
  dayAt,
  lengthOf,
  momentOf,
  spanOfDay,
  widened,
  type Span,
  type Zone,
} from "./calendar";

export type Search = Pick<URLSearchParams, "get">;

/** The time that the page shows. */
export interface Period extends Span {
  unit: "day" | "hour" | "minute" | "range";
  /** The viewer's day on which it begins. */
  day: Day;
  /** The address named a period that makes no sense, and today stands in for it. */
  isFallback?: boolean;
}

const isDay = (text: string) =>
  /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) &&
  Number.isFinite(startMs(text)) &&
  dayOf(startMs(text)) === text;

/** A date alone is in UTC, as in the API. A time without an offset is the viewer's. */
function parseTime(text: string, zone: Zone): number {
  if (!isDay(text.slice(0, 10))) return NaN;
  const tidy = tidyIsoTime(text.replace(/^(.{10}) /, "$1T"));
  return /T[\d:.]+$/.test(tidy) ? momentOf(zone, Date.parse(`${tidy}Z`)) : Date.parse(tidy);
}

const dayPeriod = (zone: Zone, day: Day): Period => ({ unit: "day", day, ...spanOfDay(zone, day) });

/** The period in an address, widened to the minutes or hours that it is stored in. Today by default. */
export function periodOf(search: Search, zone: Zone, nowMs: number): Period {
  const [day, from, to] = ["day", "from", "to"].map((name) => search.get(name)?.trim());
  if (day && isDay(day)) return dayPeriod(zone, day);
  const today = dayPeriod(zone, dayAt(zone, nowMs));
  if (!from && !to) return { ...today, isFallback: Boolean(day) };

  const untilMs = to ? parseTime(to, zone) : today.untilMs;
  const asked = { fromMs: from ? parseTime(from, zone) : untilMs - DAY_MS, untilMs };
  if (!(lengthOf(asked) > 0)) return { ...today, isFallback: true };

  const itsDay = dayPeriod(zone, dayAt(zone, asked.fromMs + lengthOf(asked) / 2));
  if (itsDay.fromMs === asked.fromMs && itsDay.untilMs === asked.untilMs) return itsDay;

  const minutes = widened(asked, MINUTE_MS);
  const hours = widened(asked, HOUR_MS);
  const hasMinutes =
    lengthOf(minutes) <= LONGEST_BY_MINUTE_MS && hours.fromMs >= nowMs - STEPS.minute.keptMs;
  const span = hasMinutes ? minutes : hours;
  const isHour = lengthOf(span) === HOUR_MS && lengthOf(hours) === HOUR_MS;
  const unit = isHour ? "hour" : lengthOf(span) === MINUTE_MS ? "minute" : "range";
  return { unit, day: dayAt(zone, span.fromMs), ...span };
}

/** A minute is drawn within its hour. */
export const chartedSpan = (period: Period): Span =>
  period.unit === "minute" ? around(period.fromMs, HOUR_MS) : period;

const isoMinute = (ms: number) => `${new Date(ms).toISOString().slice(0, 16)}Z`;

/** The parts of the address that name a span or a day. Each clears the other's. */
export const spanQuery = ({ fromMs, untilMs }: Span) => ({
  day: undefined,
  from: isoMinute(fromMs),
  to: isoMinute(untilMs),
});

export const dayQuery = (day: Day) => ({ day, from: undefined, to: undefined });

/** The period of the same length just before (-1) or after (1). */
export function neighbourQuery(period: Period, direction: -1 | 1) {
  if (period.unit === "day") return dayQuery(addDays(period.day, direction));
  const byMs = direction * lengthOf(period);
  return spanQuery({ fromMs: period.fromMs + byMs, untilMs: period.untilMs + byMs });
}
