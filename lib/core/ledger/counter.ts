import type { StopReason } from "@/lib/core/billing/budget";
import type { Channel } from "@/lib/core/billing/plans";
import type { Run } from "./runs";

/** The facts about one key's calls on one channel, in one month. No change of plan rewrites them. */
export interface Counter {
  keyId: string;
  channel: Channel;

  /** Calls through Forbrug, less those taken back. */
  calls: number;
  /** Added to `calls` to match the provider's count, while the key has a bucket of its own. */
  adjustment: number;
  /** Added to `calls` to match the provider's count, while all keys share one bucket. */
  sharedAdjustment: number;
  /** Who made the calls, in order. */
  runs: readonly Run[];
  /** The count when the owner last corrected the overage. */
  usedAtCorrection: number;

  /** The quota that the provider has proved for this key. Null until it has. */
  quota: number | null;
  /** A reply has shown that quota since the owner or another key last named a new one. */
  confirmed: boolean;
  /** The owner has named another quota, and no reply to this key has settled it yet. */
  overruled: boolean;
  /** A different quota that one reply has shown. It takes effect if the next reply agrees. */
  doubtedQuota: number | null;
  /** A jump in outside calls that rests on one reply alone. */
  doubtedCalls: number;
  /** The highest count that a reply has shown for the bucket, under the present quota. */
  reported: number | null;
  /** When a reply last showed the count. */
  readMs: number | null;
  /** A reply said that the quota is spent, but could not say by how much. */
  atLeast: boolean;
  /** Why the provider itself refuses this key's calls, while it does. */
  providerStop: StopReason | null;

  /** Every call ever admitted. With those in flight, it tells whether two calls overlapped. */
  admitted: number;
  lastAdmittedMs: number;
  /** A serial number for the minute of `lastAdmittedMs`. Unlike the clock, it never goes back. */
  period: number;
  /** Calls counted in that minute, and in the one before. */
  recent: number;
  recentEarlier: number;
  /** Calls of those two minutes that are not settled yet. */
  inFlight: number;
  inFlightEarlier: number;
  /** Counted calls that got no reply, and that the provider may not have counted. */
  unanswered: number;

  /** Calls a minute, or Infinity. */
  minuteLimit: number | null;
  minuteRemaining: number | null;
  /** The clock minute in which `minuteRemaining` was read. */
  minute: number | null;
}

export const emptyCounter = (keyId: string, channel: Channel): Counter => ({
  keyId,
  channel,
  calls: 0,
  adjustment: 0,
  sharedAdjustment: 0,
  runs: [],
  usedAtCorrection: 0,
  quota: null,
  confirmed: false,
  overruled: false,
  doubtedQuota: null,
  doubtedCalls: 0,
  reported: null,
  readMs: null,
  atLeast: false,
  providerStop: null,
  admitted: 0,
  lastAdmittedMs: 0,
  period: 0,
  recent: 0,
  recentEarlier: 0,
  inFlight: 0,
  inFlightEarlier: 0,
  unanswered: 0,
  minuteLimit: null,
  minuteRemaining: null,
  minute: null,
});

/** The key's count on a paid plan, where each key has a bucket of its own. */
export const usedOf = (counter: Counter): number => counter.calls + counter.adjustment;
