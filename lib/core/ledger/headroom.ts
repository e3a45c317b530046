import { minuteChannelOf, PLANS } from "@/lib/core/billing/plans";
import { minuteOf } from "@/lib/core/periods";
import { MINUTES_AHEAD, type Headroom } from "@/lib/core/provider/reading";
import { findCounter, type Book } from "./book";
import { bucketOf } from "./bucket";
import type { Counter } from "./counter";

/**
 * The minute of a counter's last reading. One in the future came from a fast clock, and is ignored.
 */
const lastReadMinute = ({ minute }: Counter, now: number) =>
  minute === null || minute > now + MINUTES_AHEAD ? 0 : minute;

/** Within a minute the lowest figure is the newest, in whatever order the replies arrive. */
export function recordHeadroom(counter: Counter, headroom: Headroom, nowMs: number): void {
  const { limit, remaining, minute } = headroom;
  if (minute < lastReadMinute(counter, minuteOf(nowMs))) return;
  counter.minuteLimit = limit ?? counter.minuteLimit;
  if (remaining === undefined) return;
  const known = minute === counter.minute ? counter.minuteRemaining : null;
  counter.minuteRemaining = Math.min(known ?? Infinity, remaining);
  counter.minute = minute;
}

export function forgetHeadroom(counter: Counter): void {
  counter.minuteLimit = counter.minuteRemaining = counter.minute = null;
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
  const { counters, quota } = bucketOf(
    book,
    findCounter(book, keyId, minuteChannelOf(channel)) ?? counter,
  );
  const now = minuteOf(nowMs);
  const newestFirst = counters.toSorted(
    (a, b) =>
      lastReadMinute(b, now) - lastReadMinute(a, now) ||
      (a.minuteRemaining ?? 0) - (b.minuteRemaining ?? 0),
  );
  const heardLimit = newestFirst.find(({ minuteLimit }) => minuteLimit !== null)?.minuteLimit;
  const limit = heardLimit ?? PLANS[quota.plan].minuteLimit;

  const [newest] = newestFirst;
  if (newest && lastReadMinute(newest, now) >= now)
    return { limit, remaining: newest.minuteRemaining };

  const busy = counters.some(({ lastAdmittedMs }) => minuteOf(lastAdmittedMs) === now);
  const unknown = busy && limit !== Infinity && (newest?.minute ?? null) === null;
  return { limit, remaining: unknown ? null : limit };
}
