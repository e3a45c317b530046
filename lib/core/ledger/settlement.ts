import { bucketOf, changePlan, counterOf, findCounter, limitOf, type Book } from "./book";
import { usedIn, type Bucket, type Counter } from "./counter";
import { recordHeadroom } from "./headroom";
import { land } from "./in-flight";
import { monthOf } from "@/lib/core/periods";
import { isBilled, minuteChannelOf, planWithLimits } from "@/lib/core/billing/plans";
import type { Reading, Usage } from "@/lib/core/provider/reading";
import { QUOTA_FIELD, quotaOf } from "@/lib/core/billing/terms";
import { overlapOf, type Ticket } from "./ticket";

/** Closes an admitted call, once, with what came of it. */
export function settle(book: Book, ticket: Ticket, reading: Reading): void {
  const counter = counterOf(book, ticket.keyId, ticket.channel);
  land(counter, ticket.admittedMs);
  if (!reading.counted) takeBack(book, counter, ticket);
  if (!isCurrent(book, ticket, reading)) return;

  if (reading.usage) {
    adoptLimit(book, counter, reading.usage.limit, reading.headroom?.limit);
    correct(book, counter, reading.usage, overlapOf(book, ticket));
  }
  if (reading.headroom) {
    recordHeadroom(
      counterOf(book, ticket.keyId, minuteChannelOf(ticket.channel)),
      reading.headroom,
    );
  }
  if (reading.stop) counter.providerStop = reading.stop;
  else if (ticket.duringStop && reading.counted && reading.usage) {
    for (const member of bucketOf(book, counter)) member.providerStop = null;
  }
}

/** Whether settling could change what the next call is told, and so cannot be put off. */
export function isNews(book: Book, ticket: Ticket, { counted, usage }: Reading): boolean {
  const counter = findCounter(book, ticket.keyId, ticket.channel);
  if (!counted || !counter) return true;
  if (!usage) return false;
  const limit = book.terms[QUOTA_FIELD[ticket.channel]];
  return usage.limit !== limit || usage.used > usedIn(bucketOf(book, counter));
}

function takeBack(book: Book, counter: Counter, { integrationId }: Ticket): void {
  const own = limitOf(book, integrationId);
  if (own) own.used -= 1;
  const bucket = bucketOf(book, counter);
  counter.calls = Math.max(0, counter.calls - 1);
  // The headers may have proved meanwhile that an outside call took this one's place.
  counter.correction += Math.max(0, (reportedIn(bucket) ?? 0) - usedIn(bucket));
}

/** Replies arrive out of order: one may speak of another month, or of the plan before this one. */
function isCurrent(book: Book, ticket: Ticket, { resetMs, usage }: Reading): boolean {
  if (resetMs !== undefined && monthOf(resetMs - 1) !== book.month) return false;
  if (ticket.planRevision === book.terms.planRevision) return true;
  return !usage || usage.limit === quotaOf(book.terms, ticket.channel);
}

/** Only a limit that is new names a plan, so a correction by the owner is left standing. */
function adoptLimit(book: Book, { channel }: Counter, limit: number, minuteLimit?: number): void {
  const field = QUOTA_FIELD[channel];
  if (book.terms[field] === limit) return;
  if (channel === "api") changePlan(book, planWithLimits(limit, minuteLimit));
  book.terms[field] = limit;
}

function correct(book: Book, counter: Counter, usage: Usage, overlap: number): void {
  const bucket = bucketOf(book, counter);
  const used = usedIn(bucket);
  const reported = reportedIn(bucket);

  // The provider may have seen each overlapping call after this one, so only a lone reply can
  // lower the count. The first on a new plan must, and leaves room for those calls.
  const ceiling = usage.used + overlap;
  if (usage.exact && used > ceiling && (overlap === 0 || reported === null)) {
    counter.correction -= used - ceiling;
    for (const member of bucket) member.reported = usage.used;
    counter.atLeast = false;
    return;
  }

  counter.reported = Math.max(reported ?? 0, usage.used);
  if (usage.used > used) {
    counter.correction += usage.used - used;
    counter.atLeast = !usage.exact && isBilled(book.terms.plan, counter.channel);
  }
}

function reportedIn(bucket: Bucket): number | null {
  let most: number | null = null;
  for (const { reported } of bucket) if (reported !== null) most = Math.max(most ?? 0, reported);
  return most;
}
