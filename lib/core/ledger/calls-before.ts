import type { Book } from "./book";
import type { BucketStatus } from "./bucket-status";

/**
 * How many of a bucket's outside calls were made before its key was connected. They lie around the
 * key check, which is the key's first call: with runs of `[[0, "a"], [1, null], [59900, "a"]]` they
 * are 59,899. Null for a quota that keys share, which keeps no order of calls.
 */
export function callsBefore(book: Book, bucket: BucketStatus, isNewKey: boolean): number | null {
  const { outside, billed, channel, keyIds } = bucket;
  if (!isNewKey || outside === 0) return 0;
  if (!billed) return null;

  const runs = book.counters.find((it) => it.channel === channel && it.keyId === keyIds[0])?.runs;
  const index = runs?.findIndex(([from, caller]) => caller === null && from <= 1) ?? -1;
  const first = runs?.[index];
  if (!first) return 0;
  return Math.min(outside, (runs[index + 1]?.[0] ?? bucket.used) - first[0]);
}
