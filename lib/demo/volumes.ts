import { apportion, sum } from "@/lib/core/numbers";
import {
  addMonths,
  DAY_MS,
  dayOf,
  daysEnding,
  eachDay,
  minuteOf,
  monthOf,
  monthOfDay,
  startMs,
  type Day,
} from "@/lib/core/periods";
import { weightsByHour, type Profile } from "./profiles";
import { jitter, seededRandom } from "./random";

export const MINUTES_A_DAY = minuteOf(DAY_MS);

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
}

export interface VolumeOptions {
  /** How many days, of which today is the last. */
  days: number;
  nowMs: number;
  /** A factor on all traffic. */
  scale?: number;
}

/** The whole minutes of a day that have passed. */
export const minutesPassed = (day: Day, nowMs: number) =>
  Math.min(MINUTES_A_DAY, minuteOf(nowMs - startMs(day)));

export function dailyVolumes(
  sources: Source[],
  { days, nowMs, scale = 1 }: VolumeOptions,
): Volume[] {
  // A sale late last month gives the chart a peak and that month some overage.
  const saleMonth = addMonths(monthOf(nowMs), -1);
  const isSale = (day: Day) => day >= `${saleMonth}-25` && day <= `${saleMonth}-27`;

  return eachDay(daysEnding(dayOf(nowMs), days)).flatMap((day) =>
    sources.map((source, index) => {
      const { profile } = source;
      const weekday = profile.weekdays[new Date(day).getUTCDay()] ?? 1;
      const passed = sum(weightsByHour(profile, 0, minutesPassed(day, nowMs)));
      const dayShare = passed / sum(weightsByHour(profile, 0, MINUTES_A_DAY));
      const luck = jitter(seededRandom("volume", day, index), 0.14);
      const sale = isSale(day) ? profile.saleFactor : 1;
      const calls = Math.round(profile.dailyCalls * scale * weekday * dayShare * luck * sale);
      return { source, day, calls };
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
