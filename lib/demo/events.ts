import type { DemoScenario } from "@/lib/core/demo-scenarios";
import { addDays, dayOf, minuteOf, startMs } from "@/lib/core/periods";

/** From a minute up to another, which is Infinity while it lasts. */
export interface Span {
  from: number;
  until: number;
}

/** What breaks the routine of a made-up past. Times are minutes from 1970. */
export interface Events {
  incidents: (Span & { state: "slow" | "down" })[];
  /** The hour in which one app makes `SPIKE.factor` times its usual calls. */
  spike?: { integrationId: string; start: number };
  silence?: Span & { integrationId: string };
}

export const NO_EVENTS: Events = { incidents: [] };

/** A release asks for addresses that are gone. `misses` are its 404s, from minute 20 of the hour. */
export const SPIKE = { factor: 6, missesFrom: 20, misses: [22, 58, 61, 39] };

const DOWN_FOR_MINUTES = 12;
const QUIET_FOR_MINUTES = 180;

/** The spike happens to the first app, and the silence to the second. */
export function eventsFor(
  { down, quiet }: DemoScenario,
  [first, second]: { integrationId: string }[],
  nowMs: number,
): Events {
  const at = (daysAgo: number, hour: number, minute = 0) =>
    minuteOf(startMs(addDays(dayOf(nowMs), -daysAgo))) + hour * 60 + minute;
  const since = (minutes: number) => ({ from: minuteOf(nowMs) - minutes, until: Infinity });
  return {
    incidents: [
      { state: "down", from: at(12, 18, 7), until: at(12, 18, 30) },
      { state: "slow", from: at(2, 19, 12), until: at(2, 19, 38) },
      ...(down ? [{ state: "down" as const, ...since(DOWN_FOR_MINUTES) }] : []),
    ],
    spike: first && { integrationId: first.integrationId, start: at(1, 13) },
    silence: quiet &&
      second && { ...since(QUIET_FOR_MINUTES), integrationId: second.integrationId },
  };
}

export const overlap = (a: Span, b: Span): number =>
  Math.max(0, Math.min(a.until, b.until) - Math.max(a.from, b.from));

export const incidentIn = ({ incidents }: Events, span: Span) =>
  incidents.find((incident) => overlap(incident, span) > 0);

export const isSpike = ({ spike }: Events, integrationId: string, start: number): boolean =>
  spike?.integrationId === integrationId && spike.start === start;

/** The minutes of a span in which an app was calling and the provider answering. */
export function servedMinutes({ incidents, silence }: Events, integrationId: string, span: Span) {
  let minutes = Math.max(0, span.until - span.from);
  for (const incident of incidents)
    if (incident.state === "down") minutes -= overlap(incident, span);
  if (silence?.integrationId === integrationId) minutes -= overlap(silence, span);
  return Math.max(0, minutes);
}
