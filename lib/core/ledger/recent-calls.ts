import { MINUTE_MS, minuteOf } from "@/lib/core/periods";
import type { Counter } from "./counter";

/**
 * A counter tracks the calls of its last two minutes. This says how many of the two have passed. A
 * clock that is put back ends both.
 */
function minutesEnded({ lastAdmittedMs }: Counter, nowMs: number): number {
  if (Math.abs(nowMs - lastAdmittedMs) >= MINUTE_MS) return 2;
  return minuteOf(nowMs) > minuteOf(lastAdmittedMs) ? 1 : 0;
}

const stillCounting = (ended: number, latest: number, earlier: number) =>
  (ended < 2 ? latest : 0) + (ended < 1 ? earlier : 0);

/**
 * Calls that the provider's counter may not show yet, including all that are under a minute old.
 */
export const recentOf = (counter: Counter, nowMs: number): number =>
  stillCounting(minutesEnded(counter, nowMs), counter.recent, counter.recentEarlier);

export const inFlightOf = (counter: Counter, nowMs: number): number =>
  stillCounting(minutesEnded(counter, nowMs), counter.inFlight, counter.inFlightEarlier);

/** Returns the period that the call starts in. */
export function startCall(counter: Counter, nowMs: number): number {
  const ended = minutesEnded(counter, nowMs);
  for (let turn = 0; turn < ended; turn += 1) {
    // A call that is still not settled has most likely died with its process.
    counter.unanswered += counter.inFlightEarlier;
    [counter.inFlightEarlier, counter.inFlight] = [counter.inFlight, 0];
    [counter.recentEarlier, counter.recent] = [counter.recent, 0];
    counter.period += 1;
  }
  // Replicas' clocks differ a little, and a minute must not turn twice.
  counter.lastAdmittedMs = ended > 0 ? nowMs : Math.max(counter.lastAdmittedMs, nowMs);
  counter.admitted += 1;
  counter.recent += 1;
  counter.inFlight += 1;
  return counter.period;
}

export function finishCall(counter: Counter, period: number, calls = 1): void {
  const age = counter.period - period;
  const field = age === 0 ? "inFlight" : age === 1 ? "inFlightEarlier" : "unanswered";
  counter[field] = Math.max(0, counter[field] - calls);
}
