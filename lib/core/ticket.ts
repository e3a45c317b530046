import { stopReasonOf, type Budget } from "./admission";
import { allowanceOf, bucketOf, budgetOf, counterOf, type Book } from "./book";
import { usedIn } from "./counter";
import type { OwnRefusalCode } from "./error-codes";
import { MINUTE_MS, type Month } from "./periods";
import type { Channel } from "./plans";
import { quotaOf } from "./terms";

export interface Claim {
  keyId: string;
  channel: Channel;
  /** A key check is counted like any call, but no cap stops it. */
  exempt: boolean;
}

/** Proof that a call was counted, with what its reply must later be judged against. */
export interface Ticket {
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

/** A call that nobody has settled for this long died with its process. */
const ABANDONED_MS = 15 * MINUTE_MS;

/** Counts one call if the budget allows it. */
export function admit(book: Book, claim: Claim, nowMs: number): Ticket | Stop {
  const { keyId, channel } = claim;
  const { month, terms } = book;
  const counter = counterOf(book, keyId, channel);
  const bucket = bucketOf(book, counter);

  if (!claim.exempt && allowanceOf(book, counter) < 1) {
    const budget = budgetOf(book);
    const limit = quotaOf(terms, channel);
    return { reason: stopReasonOf(budget), budget, month, limit, used: usedIn(bucket) };
  }

  let finishedBefore = 0;
  for (const other of book.counters) {
    if (nowMs - other.lastAdmittedMs > ABANDONED_MS) other.inFlight = 0;
    if (other.channel === channel) finishedBefore += other.admitted - other.inFlight;
  }
  counter.calls += 1;
  counter.admitted += 1;
  counter.inFlight += 1;
  counter.lastAdmittedMs = nowMs;

  const { planRevision } = terms;
  const duringStop = bucket.some(({ providerStop }) => providerStop !== null);
  return { keyId, channel, month, admittedMs: nowMs, planRevision, finishedBefore, duringStop };
}

/** How many other calls have been under way, on any replica, since this one was admitted. */
export function overlapOf(book: Book, ticket: Ticket): number {
  let admitted = 0;
  for (const counter of book.counters) {
    if (counter.channel === ticket.channel) admitted += counter.admitted;
  }
  return admitted - ticket.finishedBefore - 1;
}
