import { stopReasonOf, type Budget } from "@/lib/core/billing/budget";
import { allowanceOf, bucketOf, budgetOf, counterOf, limitOf, type Book } from "./book";
import { usedIn, type Counter } from "./counter";
import type { OwnRefusalCode } from "@/lib/core/provider/error-codes";
import { minuteOfCounter } from "./headroom";
import { inFlightOf, takeOff } from "./in-flight";
import { sum } from "@/lib/core/numbers";
import type { Month } from "@/lib/core/periods";
import { isShared, type Channel } from "@/lib/core/billing/plans";
import { quotaOf } from "@/lib/core/billing/terms";

export interface Claim {
  integrationId: string;
  keyId: string;
  channel: Channel;
  /** A key check is counted like any call, but no cap stops it. */
  exempt: boolean;
  /** A batch call leaves some of the minute to others. */
  paced?: boolean;
}

/** Proof that a call was counted, with what its reply must later be judged against. */
export interface Ticket {
  integrationId: string;
  keyId: string;
  channel: Channel;
  month: Month;
  admittedMs: number;
  planRevision: number;
  /** The channel's calls that were no longer in flight when this one was admitted. */
  finishedBefore: number;
  /** The provider was refusing the bucket, so a served reply to this call is news. */
  duringStop: boolean;
}

export interface Stop {
  reason: OwnRefusalCode;
  budget: Budget;
  month: Month;
  limit: number;
  used: number;
}

/** The minute has no more room for a batch. */
export interface Pause {
  minuteLimit: number;
}

export type Verdict = Ticket | Stop | Pause;

/** Counts one call if the owner's limits allow it. */
export function admit(book: Book, claim: Claim, nowMs: number): Verdict {
  const { integrationId, keyId, channel } = claim;
  const { month, terms } = book;
  const counter = counterOf(book, keyId, channel);
  const bucket = bucketOf(book, counter);
  const own = limitOf(book, integrationId);

  if (!claim.exempt && own && own.used >= own.limit) {
    return {
      reason: "integration_limit",
      budget: { mode: "none" },
      month,
      limit: own.limit,
      used: own.used,
    };
  }
  if (!claim.exempt && allowanceOf(book, counter) < 1) {
    const budget = budgetOf(book);
    const limit = quotaOf(terms, channel);
    return { reason: stopReasonOf(budget), budget, month, limit, used: usedIn(bucket) };
  }

  let finishedBefore = 0;
  for (const other of book.counters) {
    if (other.channel === channel) finishedBefore += other.admitted - inFlightOf(other, nowMs);
  }
  const pause = claim.paced && pauseFor(book, counter, nowMs);
  if (pause) return pause;

  if (own) own.used += 1;
  counter.calls += 1;
  counter.admitted += 1;
  takeOff(counter, nowMs);

  const { planRevision } = terms;
  const duringStop = bucket.some(({ providerStop }) => providerStop !== null);
  return {
    integrationId,
    keyId,
    channel,
    month,
    admittedMs: nowMs,
    planRevision,
    finishedBefore,
    duringStop,
  };
}

/** Where the minute is shared, this much of it is kept for the other integrations. */
const KEPT_SHARE = 0.2;
/** The provider advises a batch to pause at this many calls left. */
const KEPT_CALLS = 5;

function pauseFor(book: Book, counter: Counter, nowMs: number): Pause | undefined {
  const { limit, remaining } = minuteOfCounter(book, counter, nowMs);
  if (limit === Infinity) return undefined;
  const kept = isShared(book.terms.plan, counter.channel) ? limit * KEPT_SHARE : KEPT_CALLS;
  // No reply has told of the calls in flight yet, on whichever replica they are.
  const inFlight = sum(bucketOf(book, counter).map((member) => inFlightOf(member, nowMs)));
  return (remaining ?? limit) - inFlight > kept ? undefined : { minuteLimit: limit };
}

/** How many other calls have been under way, on any replica, since this one was admitted. */
export function overlapOf(book: Book, ticket: Ticket): number {
  let admitted = 0;
  for (const counter of book.counters) {
    if (counter.channel === ticket.channel) admitted += counter.admitted;
  }
  return admitted - ticket.finishedBefore - 1;
}
