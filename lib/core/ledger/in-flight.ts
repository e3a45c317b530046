import type { Counter } from "./counter";
import { MINUTE_MS } from "@/lib/core/periods";

/** A call that is still unsettled two quarters of an hour on has died with its process. */
const quarterOf = (ms: number) => Math.floor(ms / (15 * MINUTE_MS));

const quartersSince = (counter: Counter, ms: number) =>
  quarterOf(ms) - quarterOf(counter.lastAdmittedMs);

export function inFlightOf(counter: Counter, nowMs: number): number {
  const quarters = quartersSince(counter, nowMs);
  return quarters > 1 ? 0 : counter.inFlight + (quarters === 1 ? 0 : counter.inFlightEarlier);
}

export function takeOff(counter: Counter, nowMs: number): void {
  if (quartersSince(counter, nowMs) > 0) {
    counter.inFlightEarlier = inFlightOf(counter, nowMs);
    counter.inFlight = 0;
  }
  counter.inFlight += 1;
  // Replicas' clocks differ a little, and a quarter must not turn twice.
  counter.lastAdmittedMs = Math.max(counter.lastAdmittedMs, nowMs);
}

export function land(counter: Counter, admittedMs: number): void {
  const quarters = quartersSince(counter, admittedMs);
  if (quarters >= 0) counter.inFlight = Math.max(0, counter.inFlight - 1);
  if (quarters === -1) counter.inFlightEarlier = Math.max(0, counter.inFlightEarlier - 1);
}
