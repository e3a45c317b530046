import { PLANS } from "@/lib/core/billing/plans";
import { limitsOf, type Book } from "./book";
import { usedOf, type Counter } from "./counter";
import { quotaOf } from "./quota";
import { continuedBy } from "./runs";

/**
 * The only way that a count changes. `calls` is below zero to take some back. Without an
 * integration it adjusts the count to the provider's: for outside calls, or calls it did not bill.
 */
export function addCalls(
  book: Book,
  counter: Counter,
  integrationId: string | null,
  calls: number,
): void {
  if (integrationId === null && PLANS[quotaOf(book, counter).plan].shared) {
    counter.sharedAdjustment += calls;
    return;
  }
  if (calls > 0) counter.runs = continuedBy(counter.runs, usedOf(counter), integrationId);
  counter[integrationId === null ? "adjustment" : "calls"] += calls;
  counter.usedAtCorrection = Math.min(counter.usedAtCorrection, usedOf(counter));

  const integration = limitsOf(book, integrationId);
  if (integration) integration.calls += calls;
}
