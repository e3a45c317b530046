import { apportion, sum } from "@/lib/core/numbers";
import { minuteOf, startMs } from "@/lib/core/periods";
import { incidentIn, isSpike, servedMinutes, SPIKE, type Events } from "./events";
import { deal, jitter, pickIndex, type Random } from "./random";
import type { Volume } from "./volumes";

/** What one app did in a minute, or in all of an hour whose minutes do not matter. */
export interface Slot {
  minute: number;
  calls: number;
  /** The calls of its busiest minute. */
  peak: number;
  /** Further calls, which asked for an address that is gone. */
  misses?: number;
  /** Requests that met the minute limit. */
  refused?: number;
  /** Requests that met an outage. The provider counts none of them. */
  failed?: number;
}

export interface Setting {
  events: Events;
  minuteLimit: number;
  /** The present minute, and the first minutes that are still kept by the minute and by the hour. */
  now: number;
  minutesFrom: number;
  hoursFrom: number;
}

/** About what the bursts of `minutesOf` come to. */
const PEAK_SHARE_OF_HOUR = 0.07;
/** The provider's guide tells a client to try a 503 so many times. */
const ATTEMPTS = 5;

/** Spreads a day's calls over time. Each list holds the slots of one hour. */
export function slotsOf(volume: Volume, setting: Setting, random: Random): Slot[][] {
  const { source, day, calls, hours } = volume;
  const { events, now, minutesFrom, hoursFrom } = setting;
  const midnight = minuteOf(startMs(day));
  const isJob = source.profile.burst !== undefined;
  const whole = (start: number, calls: number, share = 1): Slot => ({
    minute: start + Math.floor(random() * 60),
    calls,
    peak: Math.ceil(calls * share * PEAK_SHARE_OF_HOUR * jitter(random, 0.2)),
  });

  if (midnight + 24 * 60 <= hoursFrom && !isJob) {
    const start = midnight + pickIndex(random, hours) * 60;
    return [[whole(start, calls, Math.max(...hours) / sum(hours))]];
  }
  // As a month begins, a scenario's calls have no time to fall in but the present.
  const present = Math.floor((now - midnight) / 60);
  const weights = sum(hours) > 0 ? hours : hours.map((_, hour) => Number(hour === present));

  return deal(random, calls, weights).flatMap((share, hour) => {
    const start = midnight + hour * 60;
    const hasIncident = incidentIn(events, { from: start, until: start + 60 }) !== undefined;
    if (start > now || (share === 0 && !hasIncident)) return [];
    const byMinute = isJob || hasIncident || start + 60 > minutesFrom;
    return [byMinute ? minutesOf(volume, start, share, setting, random) : [whole(start, share)]];
  });
}

function minutesOf(
  { source: { integrationId, profile }, usualHours }: Volume,
  start: number,
  calls: number,
  { events, now, minuteLimit }: Setting,
  random: Random,
): Slot[] {
  const spans = Array.from({ length: Math.min(60, Math.max(1, now - start)) }, (_, offset) => ({
    from: start + offset,
    until: start + offset + 1,
  }));
  // Cubed, because people type in bursts.
  const weights = spans.map(
    (span, offset) =>
      servedMinutes(events, integrationId, span) *
      (profile.burst ? (profile.burst[offset] ?? 0) : random() ** 3),
  );
  const missed = isSpike(events, integrationId, start)
    ? Math.min(sum(SPIKE.misses), Math.floor(calls * 0.75))
    : 0;
  const misses = apportion(missed, SPIKE.misses);
  const usual = (usualHours[(start / 60) % 24] ?? 0) / 60;

  let waiting = 0;
  return deal(random, calls - missed, weights).flatMap((share, offset) => {
    const minute = start + offset;
    // What does not fit is refused, and then served in the next minute.
    const wanted = share + waiting;
    waiting = offset < spans.length - 1 ? Math.max(0, wanted - minuteLimit) : 0;
    const isDown = incidentIn(events, { from: minute, until: minute + 1 })?.state === "down";
    const slot = {
      minute,
      calls: wanted - waiting,
      misses: misses[offset - SPIKE.missesFrom] ?? 0,
      refused: waiting,
      failed: isDown && minute < now ? ATTEMPTS * Math.ceil(usual * jitter(random, 0.6)) : 0,
    };
    const peak = slot.calls + slot.misses;
    return peak + slot.failed > 0 ? [{ ...slot, peak }] : [];
  });
}
