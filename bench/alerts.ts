import {
  incidentsIn,
  isBad,
  isConfirmed,
  MINUTES_JUDGED,
  type Incident,
  type ProviderMinute,
} from "@/lib/core/health/provider";
import {
  isOrdinaryPause,
  missedRequests,
  missedRun,
  PAUSE_MINUTES,
  QUIET,
} from "@/lib/core/health/silence";
import { median } from "@/lib/core/numbers";
import { MINUTE_MS, minuteOf } from "@/lib/core/periods";
import { periodOf } from "@/lib/core/usage/activity";
import { seededRandom, type Random } from "@/lib/demo/random";
import { SILENCE_MINUTES } from "@/lib/jobs";
import { PULSE_CALLS, PULSE_MINUTES, PULSE_MS } from "@/lib/jobs/watch-pulse";
import {
  APPS,
  DAYS,
  HISTORY_DAYS,
  START_MS,
  TICKS_A_DAY,
  TICKS_A_MINUTE,
  TICKS_AN_HOUR,
  trafficOf,
} from "./app-traffic";
import { figure, printTable } from "./figures";

const OUTAGES = 40;
/** An ordinary provider fails some calls, is slow with some, and fails all for ten seconds a day. */
const ORDINARY = { failed: 0.002, slow: 0.01 };
const FIRST = HISTORY_DAYS * TICKS_A_DAY;
const LAST = DAYS * TICKS_A_DAY;

/** A tick's calls are seen at its end. */
const endMs = (tick: number) => START_MS + (tick + 1) * PULSE_MS;

/** Gives the tick at which each incident is told. */
function* incidentsTold(
  calls: Uint16Array,
  from: number,
  until: number,
  isDown: (tick: number) => boolean,
  random: Random,
) {
  const minutes: ProviderMinute[] = [];
  let latest: Incident | undefined;
  let lastBad = -Infinity;
  for (let tick = from; tick < until; tick += 1) {
    const minute = minuteOf(endMs(tick) - 1);
    const count = calls[tick] ?? 0;
    if (count > 0 && minutes.at(-1)?.minute !== minute)
      minutes.push({ minute, attempts: 0, failed: 0, hurt: 0 });
    const last = minutes.at(-1);
    if (!last) continue;
    for (let call = 0; call < count; call += 1) {
      const luck = isDown(tick) ? 0 : random();
      last.attempts += 1;
      last.failed += Number(luck < ORDINARY.failed);
      last.hurt += Number(luck < ORDINARY.failed + ORDINARY.slow);
    }
    if (isBad(last)) lastBad = last.minute;
    if (minute - lastBad > PULSE_MINUTES && latest?.untilMinute !== null) continue;
    for (const incident of incidentsIn(minutes.slice(-MINUTES_JUDGED), latest, endMs(tick))) {
      if (!isConfirmed(incident, endMs(tick))) continue;
      if (incident.fromMinute !== latest?.fromMinute) yield tick;
      latest = incident;
    }
  }
}

function sumsBy(calls: Uint16Array, ticks: number): Uint32Array {
  const sums = new Uint32Array(calls.length / ticks);
  calls.forEach(
    (count, tick) =>
      (sums[Math.floor(tick / ticks)] = count + (sums[Math.floor(tick / ticks)] ?? 0)),
  );
  return sums;
}

/** Returns a function that gives the tick at which each silence is told, if calls stop at `stop`. */
function silencesIn(calls: Uint16Array) {
  const [hours, minutes] = [sumsBy(calls, TICKS_AN_HOUR), sumsBy(calls, TICKS_A_MINUTE)];
  const firstHour = periodOf("hour", START_MS);
  const requestsIn = (hour: number) => hours[hour - firstHour] ?? 0;

  return function* (from: number, until: number, stop = Infinity) {
    let last = Math.floor(calls.subarray(0, from).findLastIndex(Boolean) / TICKS_A_MINUTE);
    let told: number | undefined;
    for (let tick = from; tick < until; tick += 1) {
      if (tick < stop && calls[tick]) last = Math.floor(tick / TICKS_A_MINUTE);
      const [nowMs, lastMs] = [endMs(tick), START_MS + (last + 1) * MINUTE_MS];
      if (told === last || nowMs - lastMs < QUIET.leastMs) continue;
      const isPulse =
        (nowMs - QUIET.leastMs) % MINUTE_MS < PULSE_MS &&
        nowMs - lastMs < PULSE_MINUTES * MINUTE_MS &&
        (minutes[last] ?? 0) >= PULSE_CALLS;
      if (!isPulse && nowMs % (SILENCE_MINUTES * MINUTE_MS) > 0) continue;

      const app = { lastMs, firstHour, requestsIn };
      const active = () =>
        Array.from({ length: PAUSE_MINUTES }, (_, at) => last + 1 - PAUSE_MINUTES + at).filter(
          (at) => minutes[at],
        );
      if (
        missedRun(app, nowMs) ||
        (missedRequests(app, nowMs) && !isOrdinaryPause(active(), lastMs, nowMs))
      ) {
        told = last;
        yield tick;
      }
    }
  };
}

function duration(ticks: number): string {
  const seconds = (ticks * PULSE_MS) / 1000;
  if (seconds === Infinity) return "not in a day";
  if (seconds <= 180) return `${seconds} s`;
  return seconds < 7_200 ? `${figure(seconds / 60)} min` : `${figure(seconds / 3_600, 1)} h`;
}

const summary = (delays: number[]) =>
  `${duration(median(delays))} / ${duration(Math.max(...delays))}`;

/** Plays the rules at the pace of their jobs. Each planted fault begins just as a call is due. */
export function benchAlerts() {
  const rows = Object.keys(APPS).map((name) => {
    const calls = trafficOf(name, "quarter");
    const random = seededRandom("outages", name);
    const hiccups = new Set(
      Array.from({ length: DAYS }, (_, day) => Math.floor((day + random()) * TICKS_A_DAY)),
    );
    const silences = silencesIn(calls);
    const falseAlerts = [
      ...incidentsTold(calls, FIRST, LAST, (tick) => hiccups.has(tick), random),
      ...silences(FIRST, LAST),
    ];

    // Between 08 and 13 UTC, or else at the next run of a job.
    const starts = Array.from({ length: OUTAGES }, () => {
      const day = HISTORY_DAYS + Math.floor(random() * (DAYS - HISTORY_DAYS - 8));
      const tick = Math.floor(day * TICKS_A_DAY + (8 + 5 * random()) * TICKS_AN_HOUR);
      return tick + calls.subarray(tick).findIndex(Boolean);
    });
    const delay = (start: number, [told = Infinity]: Iterable<number>) => told + 1 - start;
    const outages = starts.map((start) =>
      delay(
        start,
        incidentsTold(
          calls,
          start - TICKS_AN_HOUR,
          start + TICKS_A_DAY,
          (tick) => tick >= start,
          random,
        ),
      ),
    );
    const stops = starts.map((start) => delay(start, silences(start, start + TICKS_A_DAY, start)));
    return {
      Traffic: name,
      "False alerts": String(falseAlerts.length),
      "Provider down: median / worst": summary(outages),
      "In two minutes": `${outages.filter((ticks) => ticks <= 2 * TICKS_A_MINUTE).length} of ${OUTAGES}`,
      "App stops: median / worst": summary(stops),
    };
  });
  printTable(rows);
}
