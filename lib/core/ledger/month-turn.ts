import { addMonths, MINUTE_MS, monthOf, startMs, type Month } from "@/lib/core/periods";
import type { Reading } from "@/lib/core/provider/reading";
import type { Ticket } from "./admission";
import type { Book } from "./book";

/** Further from midnight than this, a reply that names the other month is wrong, not our clock. */
const MOST_SKEW_MS = 120 * MINUTE_MS;

/** A wrong reply must not keep a new month's quota from a stopped shop for long. */
const LONGEST_WAIT_MS = MINUTE_MS;

/** The provider's clock decides the month, and a reply's reset tells which it chose. */
export function billedMonthOf({ month, admittedMs }: Ticket, { month: named }: Reading): Month {
  if (!named || named === month) return month;
  const isNear = [-MOST_SKEW_MS, MOST_SKEW_MS].some((ms) => monthOf(admittedMs + ms) === named);
  return isNear ? named : month;
}

/** The month that a call would be billed in now, given the book of the month by our clock. */
export function providerMonthOf({ month, terms }: Book, nowMs: number): Month {
  const leftMs = (terms.beginsAtMs ?? 0) - nowMs;
  return leftMs > 0 && leftMs <= LONGEST_WAIT_MS ? addMonths(month, -1) : month;
}

/** Holds back the month that our clock has begun, for as long as the provider's has not. */
export function noteProviderMonth(
  book: Book,
  ticket: Ticket,
  reading: Reading,
  nowMs: number,
): void {
  const { month, terms, counters } = book;
  if (reading.month === month) {
    terms.beginsAtMs = null;
  } else if (reading.month === addMonths(month, -1)) {
    const turnMs = startMs(month);
    const sinceTurnMs = ticket.admittedMs - turnMs;
    const hasBegun = counters.some(({ reported }) => reported !== null);
    if (hasBegun || sinceTurnMs < 0 || sinceTurnMs > MOST_SKEW_MS) return;
    const leftMs = turnMs - Date.parse(reading.date ?? "");
    terms.beginsAtMs = nowMs + (leftMs > 0 ? Math.min(leftMs, LONGEST_WAIT_MS) : LONGEST_WAIT_MS);
  }
}
