import { HOUR_MS, addDays, dayOf, startMs, type Day } from "@/lib/core/periods";
import type { Format } from "@/lib/i18n/format";

/** A time zone, as what its clocks show. */
export type Zone = Pick<Format, "shifted">;

export interface Span {
  fromMs: number;
  untilMs: number;
}

export const lengthOf = ({ fromMs, untilMs }: Span) => untilMs - fromMs;

export const holds = ({ fromMs, untilMs }: Span, ms: number) => fromMs <= ms && ms < untilMs;

/** The whole minutes or hours that a span touches. */
export const widened = ({ fromMs, untilMs }: Span, stepMs: number): Span => ({
  fromMs: Math.floor(fromMs / stepMs) * stepMs,
  untilMs: Math.ceil(untilMs / stepMs) * stepMs,
});

/** The minute or hour that holds a moment. */
export const around = (ms: number, stepMs: number) =>
  widened({ fromMs: ms, untilMs: ms + 1 }, stepMs);

export const offsetMs = ({ shifted }: Zone, ms: number) => shifted(ms) - ms;

/** When the zone's clocks show what a clock in UTC shows at `shownMs`. */
export const momentOf = (zone: Zone, shownMs: number) =>
  shownMs - offsetMs(zone, shownMs - offsetMs(zone, shownMs));

/**
 * Hours are stored in UTC, so a day begins with the first of them that begins on its date. That is
 * midnight in Copenhagen, 00:30 in India, and 01:00 where summer time skips midnight.
 */
function dayStartMs(zone: Zone, day: Day): number {
  let ms = around(momentOf(zone, startMs(day)), HOUR_MS).fromMs - HOUR_MS;
  while (zone.shifted(ms) < startMs(day)) ms += HOUR_MS;
  return ms;
}

/** In Copenhagen, 29 March 2026 runs from 23:00 to 22:00 UTC, and so has 23 hours. */
export const spanOfDay = (zone: Zone, day: Day): Span => ({
  fromMs: dayStartMs(zone, day),
  untilMs: dayStartMs(zone, addDays(day, 1)),
});

/** The day whose span holds a moment. */
export const dayAt = (zone: Zone, ms: number): Day =>
  dayOf(zone.shifted(around(ms, HOUR_MS).fromMs));

/** Whether the clocks show this time twice, as 02:30 when summer time ends. */
export const isRepeated = ({ shifted }: Zone, ms: number) =>
  [ms - HOUR_MS, ms + HOUR_MS].some((other) => shifted(other) === shifted(ms));
