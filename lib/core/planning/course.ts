import type { Channel } from "@/lib/core/billing/plans";
import { findCounter, type Book } from "@/lib/core/ledger/book";
import { bucketOf } from "@/lib/core/ledger/bucket";
import { emptyCounter } from "@/lib/core/ledger/counter";
import type { Day } from "@/lib/core/periods";
import { roomFor } from "./room";
import type { Simulation } from "./simulation";
import type { CounterId } from "./start";
import { demandOf, type Stream } from "./traffic";

const bucketIn = (book: Book, { keyId, channel }: CounterId) =>
  bucketOf(book, findCounter(book, keyId, channel) ?? emptyCounter(keyId, channel));

/** The first day on which a bucket that began within its quota is asked for more. */
export function quotaDateOf({ start, end, days, stops }: Simulation): Day | null {
  const within = end.book.counters.filter((counter) => {
    const { used, quota } = bucketIn(start.book, counter);
    return used <= quota.calls;
  });
  const passed = days.find(({ date, book }) =>
    within.some((counter) => {
      const { used, quota } = bucketIn(book, counter);
      const isStop = (stop: CounterId & { date: Day }) =>
        stop.date === date && stop.keyId === counter.keyId && stop.channel === counter.channel;
      return used > quota.calls || (used === quota.calls && stops.some(isStop));
    }),
  );
  return passed?.date ?? null;
}

/** One bucket's count, day by day, through a simulated month. */
export interface Course {
  channel: Channel;
  integrationIds: string[];
  quota: number;
  /** Its count at the end of each day. */
  used: number[];
  /** The count at which it stops, given the rest of the month's traffic, or Infinity. */
  ceiling: number;
}

/**
 * The course of the bucket whose demand is largest for its quota. The chart shows only that one.
 */
export function leadCourseOf({ start, end, days }: Simulation, streams: readonly Stream[]) {
  const buckets = streams.map((stream) => {
    const { quota, counters } = bucketIn(end.book, stream);
    const keyIds = new Set([stream.keyId, ...counters.map(({ keyId }) => keyId)]);
    const users = streams.filter((it) => it.channel === stream.channel && keyIds.has(it.keyId));
    const asked = bucketIn(start.book, stream).used + demandOf(users);
    return { stream, users, quota: quota.calls, share: asked / quota.calls };
  });
  const [lead] = buckets.sort((a, b) => b.share - a.share);
  if (!lead) return null;

  const { stream, users, quota } = lead;
  const room = Math.max(...users.map((user) => roomFor(end, user).calls));
  // No day is known for the calls from before Forbrug, so they rise evenly to the first that is.
  const firstDay = days.findIndex((_, day) => users.some(({ daily }) => daily[day]));
  const partMadeBy = (day: number) => (day < firstDay ? (day + 1) / (firstDay + 1) : 1);
  return {
    channel: stream.channel,
    integrationIds: [...new Set(users.map(({ integrationId }) => integrationId))],
    quota,
    used: days.map(({ book }, day) => Math.round(bucketIn(book, stream).used * partMadeBy(day))),
    ceiling: bucketIn(end.book, stream).used + room,
  } satisfies Course;
}
