import { PLANS, type Quota } from "@/lib/core/billing/plans";
import { sum } from "@/lib/core/numbers";
import type { Book } from "./book";
import { usedOf, type Counter } from "./counter";
import { quotaOf } from "./quota";

/** One of the provider's monthly counters: one key's, or the sum of all that share a quota. */
export interface Bucket {
  quota: Quota;
  counters: Counter[];
  used: number;
}

export function bucketOf(book: Book, counter: Counter): Bucket {
  const quota = quotaOf(book, counter);
  if (!PLANS[quota.plan].shared) return { quota, counters: [counter], used: usedOf(counter) };

  const counters = book.counters.filter(
    (other) => other.channel === counter.channel && PLANS[quotaOf(book, other).plan].shared,
  );
  const used = sum(counters.map((each) => usedOf(each) + each.sharedAdjustment));
  return { quota, counters, used };
}
