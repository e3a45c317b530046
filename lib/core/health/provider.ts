import { MINUTE_MS, minuteOf } from "@/lib/core/periods";
import { bandLimitMs, type Histogram } from "@/lib/core/usage/latency";

/** The attempts that began in one minute, and how many of them failed, or failed or were slow. */
export interface ProviderMinute {
  minute: number;
  attempts: number;
  failed: number;
  hurt: number;
}

export interface Incident {
  fromMinute: number;
  /** The minute after the last bad one. Null until calls have shown that it is over. */
  untilMinute: number | null;
  state: "slow" | "down";
  hurt: number;
}

/** How many of the latest minutes with calls are judged. A small shop's may span many hours. */
export const MINUTES_JUDGED = 30;
const UNKNOWN_AFTER_MINUTES = 30;
/** Replies in the histogram's bands from here on, which is from 1.64 s, are slow. */
const SLOW_MS = 2_000;
/** One visitor's typing can all fall within a hiccup, so a single minute takes more calls, and nearly all. */
const BEGINS = { inOneMinute: 10, shareOfOne: 0.9, inSeveral: 5, longestGapMinutes: 120 };
const ENDS = { goodCalls: 3, clearMinutes: 2 };
/** A minute's row does not tell whether its failures came last, so this many put it in doubt. */
const DOUBT = { failed: 5, share: 0.1 };

/** A timeout is both failed and slow, so the two are not added. */
export function hurtOf(failed: number, latency: Histogram): number {
  const slow = latency.reduce(
    (all, count, band) => all + (bandLimitMs(band) > SLOW_MS ? count : 0),
    0,
  );
  return Math.max(failed, slow);
}

export const isBad = ({ attempts, hurt }: Omit<ProviderMinute, "minute">) =>
  hurt > 0 && hurt * 2 >= attempts;

const total = (minutes: ProviderMinute[], column: "attempts" | "failed" | "hurt") =>
  minutes.reduce((all, minute) => all + minute[column], 0);

function begins(run: ProviderMinute[]): boolean {
  const bad = run.filter(isBad);
  const hurt = total(bad, "hurt");
  if (bad.length > 1) return hurt >= BEGINS.inSeveral;
  return hurt >= Math.max(BEGINS.inOneMinute, BEGINS.shareOfOne * total(bad, "attempts"));
}

/**
 * The incidents in `minutes`, oldest first, carrying on from the `latest` on record. In a bad minute
 * half the attempts are hurt. With 2 of 2 hurt at 10:01 and 4 of 5 at 10:07, an incident runs from
 * 10:01. If 3 calls then go well at 10:08, it is known at 10:10 to have ended at 10:08.
 */
export function incidentsIn(
  minutes: ProviderMinute[],
  latest: Incident | undefined,
  nowMs: number,
) {
  const incidents: Incident[] = [];
  let open = latest?.untilMinute === null ? latest : undefined;
  /** The minutes from the first bad one to the last, and those that have come since. */
  let run: ProviderMinute[] = [];
  let since: ProviderMinute[] = [];
  const lastBad = () => run.at(-1)?.minute ?? (since[0]?.minute ?? 0) - 1;

  function record(untilMinute: number | null) {
    if (!open && !begins(run)) return;
    const hurt = total(run, "hurt");
    const wasDown = open?.state === "down" || (hurt > 0 && total(run, "failed") * 2 >= hurt);
    incidents.push({
      fromMinute: open?.fromMinute ?? run[0]?.minute ?? 0,
      untilMinute,
      state: wasDown ? "down" : "slow",
      hurt: Math.max(hurt, open?.hurt ?? 0),
    });
  }

  function endBefore(minute: number) {
    const wentWell = since.reduce((all, it) => all + it.attempts - it.hurt, 0) >= ENDS.goodCalls;
    const waited = minute - lastBad() - 1;
    const isOver =
      open || begins(run)
        ? wentWell && waited >= ENDS.clearMinutes
        : wentWell || waited > BEGINS.longestGapMinutes;
    if (!isOver) return;
    record(lastBad() + 1);
    [open, run, since] = [undefined, [], []];
  }

  const first = latest ? (latest.untilMinute ?? latest.fromMinute) : 0;
  for (const minute of minutes.filter((it) => it.minute >= first)) {
    endBefore(minute.minute);
    if (isBad(minute)) [run, since] = [[...run, ...since, minute], []];
    else if (open || run.length > 0) since.push(minute);
  }
  endBefore(minuteOf(nowMs));
  record(null);
  return incidents;
}

/** The first seconds of a minute can look like an outage, so an incident is told and kept once that is over. */
export const isConfirmed = ({ fromMinute }: Incident, nowMs: number) =>
  minuteOf(nowMs) > fromMinute;

export const timeOfMinute = (minute: number) => new Date(minute * MINUTE_MS).toISOString();

/**
 * The minute since which calls have gone well, if enough have. A page shows that at once, while the
 * incident waits for its clear minutes, so that a relapse sends no second alert.
 */
export function wellSince(minutes: ProviderMinute[]): number | undefined {
  const since = minutes.slice(minutes.findLastIndex(isBad) + 1);
  const good = total(since, "attempts") - total(since, "hurt");
  return good >= ENDS.goodCalls ? since[0]?.minute : undefined;
}

const isInDoubt = (minute: ProviderMinute) =>
  isBad(minute) || minute.failed >= Math.max(DOUBT.failed, DOUBT.share * minute.attempts);

export function providerStatusOf(
  minutes: ProviderMinute[],
  latest: Incident | undefined,
  nowMs: number,
) {
  const last = minutes.at(-1)?.minute;
  if (last === undefined) return { state: "unknown" as const, since: null };
  if (minuteOf(nowMs) - last > UNKNOWN_AFTER_MINUTES)
    return { state: "unknown" as const, since: timeOfMinute(last + 1) };
  const okSince = latest && (latest.untilMinute ?? wellSince(minutes));
  if (latest && okSince === undefined)
    return { state: latest.state, since: timeOfMinute(latest.fromMinute) };

  // Failures that are too few for an incident are no sign of health either.
  if (minutes.slice(-1).some(isInDoubt))
    return { state: "unknown" as const, since: timeOfMinute(last) };
  return { state: "ok" as const, since: okSince === undefined ? null : timeOfMinute(okSince) };
}
