import { apportion, sum } from "@/lib/core/numbers";
import {
  addMonths,
  dayOf,
  daysEnding,
  eachDay,
  minuteOf,
  monthOf,
  monthOfDay,
  startMs,
  type Day,
} from "@/lib/core/periods";
import { isSpike, NO_EVENTS, servedMinutes, SPIKE, type Events } from "./events";
import type { Profile } from "./profiles";
import { jitter, seededRandom } from "./random";

/** An integration whose past is made up. */
export interface Source {
  integrationId: string;
  keyId: string;
  profile: Profile;
}

/** One integration's calls on one day. */
export interface Volume {
  source: Source;
  day: Day;
  calls: number;
  /** The weight of each hour in `calls`. */
  hours: number[];
  /** The calls that each hour would have on an ordinary day. */
  usualHours: number[];
}

export interface VolumeOptions {
  /** How many days, of which today is the last. */
  days: number;
  nowMs: number;
  /** A factor on all traffic. */
  scale?: number;
  events?: Events;
}

export function dailyVolumes(
  sources: Source[],
  { days, nowMs, scale = 1, events = NO_EVENTS }: VolumeOptions,
): Volume[] {
  // A sale late last month gives the chart a peak and that month some overage.
  const saleMonth = addMonths(monthOf(nowMs), -1);
  const isSale = (day: Day) => day >= `${saleMonth}-25` && day <= `${saleMonth}-27`;

  return eachDay(daysEnding(dayOf(nowMs), days)).flatMap((day) =>
    sources.map((source, index) => {
      const { profile, integrationId } = source;
      const weekday = profile.weekdays[new Date(day).getUTCDay()] ?? 1;
      const sale = isSale(day) ? profile.saleFactor : 1;
      const perWeight = (profile.dailyCalls * scale * weekday * sale) / sum(profile.hours);
      const usualHours = profile.hours.map((weight) => weight * perWeight);

      const random = seededRandom("volume", day, index);
      const luck = jitter(random, 0.14);
      const midnight = minuteOf(startMs(day));
      const hours = usualHours.map((usual, hour) => {
        const from = midnight + hour * 60;
        const span = { from, until: Math.min(from + 60, minuteOf(nowMs)) };
        const factor = isSpike(events, integrationId, from)
          ? SPIKE.factor
          : luck * jitter(random, 0.15);
        // A job does its work as its hour begins.
        const served = servedMinutes(events, integrationId, span);
        return usual * factor * Math.min(1, served / (profile.burst?.length ?? 60));
      });
      return { source, day, calls: Math.round(sum(hours)), hours, usualHours };
    }),
  );
}

/** Stretches or shrinks this month's days of some sources until they add up to `total`. */
export function fitMonth(
  volumes: Volume[],
  sources: Source[],
  total: number,
  nowMs: number,
): Volume[] {
  const month = monthOf(nowMs);
  const chosen = volumes.filter(
    ({ source, day }) => sources.includes(source) && monthOfDay(day) === month,
  );
  const shares = apportion(
    total,
    chosen.map(({ calls }) => calls),
  );
  return volumes.map((volume) => ({
    ...volume,
    calls: shares[chosen.indexOf(volume)] ?? volume.calls,
  }));
}
