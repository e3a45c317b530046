import { bucketOf, findCounter, type Book } from "./book";
import type { Counter } from "./counter";
import { minuteOf } from "@/lib/core/periods";
import { minuteChannelOf, planFor, PLANS } from "@/lib/core/billing/plans";
import type { Headroom } from "@/lib/core/provider/reading";

/** Within a minute the lowest figure is the newest, in whatever order the replies arrive. */
export function recordHeadroom(counter: Counter, { limit, remaining, minute }: Headroom): void {
  if (minute < (counter.minute ?? 0)) return;
  counter.minuteLimit = limit ?? counter.minuteLimit;
  if (remaining === undefined) return;
  const known = minute === counter.minute ? counter.minuteRemaining : null;
  counter.minuteRemaining = Math.min(known ?? Infinity, remaining);
  counter.minute = minute;
}

export interface MinuteStatus {
  /** Calls a minute, or Infinity. */
  limit: number;
  /** Null when calls were made this minute and no reply has ever said what is left. */
  remaining: number | null;
}

/** The clock minute that a counter's calls fall under. */
export function minuteOfCounter(book: Book, counter: Counter, nowMs: number): MinuteStatus {
  const { keyId, channel } = counter;
  const bucket = bucketOf(book, findCounter(book, keyId, minuteChannelOf(channel)) ?? counter);
  const listedLimit = PLANS[planFor(book.terms.plan, channel)].minuteLimit;
  const now = minuteOf(nowMs);
  const newestFirst = bucket.toSorted(
    (a, b) =>
      (b.minute ?? 0) - (a.minute ?? 0) || (a.minuteRemaining ?? 0) - (b.minuteRemaining ?? 0),
  );
  const heardLimit = newestFirst.find(({ minuteLimit }) => minuteLimit !== null)?.minuteLimit;
  const limit = heardLimit ?? listedLimit;

  const [newest] = newestFirst;
  if (newest && (newest.minute ?? 0) >= now) return { limit, remaining: newest.minuteRemaining };

  const busy = bucket.some(({ lastAdmittedMs }) => minuteOf(lastAdmittedMs) === now);
  const unknown = busy && limit !== Infinity && (newest?.minute ?? null) === null;
  return { limit, remaining: unknown ? null : limit };
}
