import type { Micros } from "@/lib/core/billing/money";
import { PLANS } from "@/lib/core/billing/plans";
import { priceOf } from "@/lib/core/billing/terms";
import { sum } from "@/lib/core/numbers";
import type { Book } from "./book";
import { usedOf, type Counter } from "./counter";
import { quotaOf } from "./quota";
import { callsBetween } from "./runs";

/** Assumed: each key's excess is billed by itself, and an account's overage is their sum. */
export function overageCallsOf(book: Book, counter: Counter): number {
  const { plan, calls } = quotaOf(book, counter);
  return PLANS[plan].billed ? Math.max(0, usedOf(counter) - calls) : 0;
}

/** Who made a key's billed calls, or those of them after the count `since`. Null is outside. */
export function overageCallsBy(book: Book, counter: Counter, since = 0) {
  const used = usedOf(counter);
  return callsBetween(counter.runs, Math.max(since, used - overageCallsOf(book, counter)), used);
}

/**
 * The month's overage. After a correction it is the owner's amount and what has been made since.
 * Outside calls that come to light later are not added where that amount already covers them.
 *
 * A key is first seen with its 60,000 spent, and the owner enters 10.00. After 1,000 more calls
 * the provider reveals a count of 71,000. The 10,000 unseen calls are the owner's 10.00, so the
 * overage is 11.00. Had it revealed 71,500, the overage would be 11.50.
 */
export function overageOf(book: Book): Micros {
  const corrected = correctionOf(book);
  let counted = 0;
  let since = 0;
  let revealed = 0;
  for (const counter of book.counters) {
    const calls = overageCallsOf(book, counter);
    if (calls === 0) continue;
    const price = priceOf(book.terms, counter.channel);
    counted += calls * price;
    if (corrected === null) continue;
    const later = overageCallsBy(book, counter, counter.usedAtCorrection);
    since += sum([...later.values()]) * price;
    revealed += (later.get(null) ?? 0) * price;
  }
  if (corrected === null) return counted;
  const unexplained = Math.max(0, corrected - (counted - since));
  return corrected + since - Math.min(revealed, unexplained);
}

/** What one integration's own calls past a quota cost. A correction belongs to no integration. */
export function overageOfIntegration(book: Book, integrationId: string): Micros {
  let micros = 0;
  for (const counter of book.counters) {
    if (!counter.runs.some(([, caller]) => caller === integrationId)) continue;
    const calls = overageCallsBy(book, counter).get(integrationId) ?? 0;
    micros += calls * priceOf(book.terms, counter.channel);
  }
  return micros;
}

/** The owner says what the overage is at this moment. */
export function correctOverage(book: Book, micros: Micros): void {
  book.terms.correctedMicros = micros;
  book.terms.correctedPlan = book.terms.plan;
  for (const counter of book.counters) {
    counter.usedAtCorrection = usedOf(counter);
    counter.atLeast = false;
  }
}

/** The owner's corrected overage. It applies only on the plan that it was entered for. */
function correctionOf(book: Book): Micros | null {
  const { plan, correctedMicros, correctedPlan } = book.terms;
  if (correctedMicros === null || plan === correctedPlan) return correctedMicros;
  const isOnThatPlan = (counter: Counter) => quotaOf(book, counter).plan === correctedPlan;
  return book.counters.some(isOnThatPlan) ? correctedMicros : null;
}
