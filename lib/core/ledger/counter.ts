import type { StopReason } from "@/lib/core/billing/budget";
import type { Channel } from "@/lib/core/billing/plans";

/**
 * One key's share of a bucket, for one month. On a paid plan a bucket is a single counter. On
 * Hobby it is the sum of every key's, so a change of plan regroups counters and moves no counts.
 */
export interface Counter {
  keyId: string;
  channel: Channel;
  /** Calls through Forbrug, less those taken back. */
  calls: number;
  /** What the provider's headers add to that, or take from it. */
  correction: number;
  /** The bucket's usage as headers last proved it. Null until a reply has, on the current plan. */
  reported: number | null;
  /** The headers said that the quota is spent, but could not say by how much. */
  atLeast: boolean;
  /** Why the provider itself refuses this key's calls, while it does. */
  providerStop: StopReason | null;
  /** Every call ever admitted. With those in flight, it tells whether two calls overlapped. */
  admitted: number;
  /** Unsettled calls from the quarter of an hour of `lastAdmittedMs`, and from the one before. */
  inFlight: number;
  inFlightEarlier: number;
  lastAdmittedMs: number;
  /** Calls a minute, or Infinity. */
  minuteLimit: number | null;
  minuteRemaining: number | null;
  /** The clock minute that `minuteRemaining` speaks of. */
  minute: number | null;
}

export const emptyCounter = (keyId: string, channel: Channel): Counter => ({
  keyId,
  channel,
  calls: 0,
  correction: 0,
  reported: null,
  atLeast: false,
  providerStop: null,
  admitted: 0,
  inFlight: 0,
  inFlightEarlier: 0,
  lastAdmittedMs: 0,
  minuteLimit: null,
  minuteRemaining: null,
  minute: null,
});

/** The counters that make up one of the provider's monthly counters. */
export type Bucket = readonly Counter[];

export const usedOf = (counter: Counter): number => counter.calls + counter.correction;

export const usedIn = (bucket: Bucket): number =>
  bucket.reduce((sum, counter) => sum + usedOf(counter), 0);

export const callsIn = (bucket: Bucket): number =>
  bucket.reduce((sum, counter) => sum + counter.calls, 0);
