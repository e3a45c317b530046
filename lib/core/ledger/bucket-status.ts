import { stopReasonOf, type StopReason } from "@/lib/core/billing/budget";
import { freeLimitOf, overageCalls } from "./admission";
import { allowanceOf, bucketOf, budgetOf, type Book } from "./book";
import { callsIn, usedIn, type Bucket, type Counter } from "./counter";
import { minuteOfCounter, type MinuteStatus } from "./headroom";
import { CHANNELS, graceLimitOf, hasGrace, isBilled, type Channel } from "@/lib/core/billing/plans";
import { quotaOf } from "@/lib/core/billing/terms";

export type BucketState = "ok" | "grace" | "overage" | "stopped";

export interface BucketStop {
  by: "forbrug" | "provider";
  reason: StopReason;
}

export interface BucketStatus {
  channel: Channel;
  keyIds: string[];
  limit: number;
  used: number;
  outside: number;
  /** `used` is a lower bound: the quota was spent before Forbrug could count past it. */
  atLeast: boolean;
  state: BucketState;
  stop: BucketStop | null;
  /** Null where the bucket has no grace. */
  graceLimit: number | null;
  graceRemaining: number | null;
  overageCalls: number;
  /** Calls that the owner's budget still lets in, or Infinity. */
  allowance: number;
  minute: MinuteStatus;
}

/** Each bucket of the month, as the provider keeps it: API first, then MCP, then test keys. */
export function bucketStatuses(book: Book, nowMs: number): BucketStatus[] {
  return CHANNELS.flatMap((channel) =>
    book.counters
      .filter((counter) => counter.channel === channel && bucketOf(book, counter)[0] === counter)
      .map((counter) => bucketStatusOf(book, counter, nowMs)),
  );
}

export function bucketStatusOf(book: Book, first: Counter, nowMs: number): BucketStatus {
  const { terms } = book;
  const { channel } = first;
  const bucket = bucketOf(book, first);
  const limit = quotaOf(terms, channel);
  const used = usedIn(bucket);
  const billed = isBilled(terms.plan, channel);
  const atLeast = bucket.some((counter) => counter.atLeast);
  const graceLimit = hasGrace(terms.plan, channel) ? graceLimitOf(limit) : null;
  const allowance = allowanceOf(book, first);

  const stop: BucketStop | null =
    allowance < 1
      ? { by: "forbrug", reason: stopReasonOf(budgetOf(book)) }
      : providerStopOf(bucket, used >= freeLimitOf(terms, channel));
  const pastQuota = billed ? "overage" : "grace";

  return {
    channel,
    keyIds: bucket.map(({ keyId }) => keyId),
    limit,
    used,
    outside: Math.max(0, used - callsIn(bucket)),
    atLeast,
    state: stop ? "stopped" : used > limit || atLeast ? pastQuota : "ok",
    stop,
    graceLimit,
    graceRemaining: graceLimit === null ? null : Math.max(0, graceLimit - Math.max(used, limit)),
    overageCalls: overageCalls(terms, channel, used),
    allowance,
    minute: minuteOfCounter(book, first, nowMs),
  };
}

function providerStopOf(bucket: Bucket, freeQuotaSpent: boolean): BucketStop | null {
  const heard = bucket.find(({ providerStop }) => providerStop !== null)?.providerStop;
  const reason = heard ?? (freeQuotaSpent ? "free_quota" : null);
  return reason && { by: "provider", reason };
}
