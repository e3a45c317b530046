import { findCounter, type Book } from "@/lib/core/ledger/book";
import { bucketStatusOf } from "@/lib/core/ledger/bucket-status";
import { emptyCounter } from "@/lib/core/ledger/counter";
import { minuteOf } from "@/lib/core/periods";
import { isPlanKnown } from "@/lib/core/billing/terms";
import type { Call } from "@/lib/core/ledger/usage-delta";
import type { ReplyHeaders } from "@/lib/gateway/messages";
import { monthHeaders } from "@/lib/gateway/reply-headers";

/** The provider's usage headers as they would read now. What is not known is left out. */
export function rateHeaders(book: Book, { keyId, channel }: Call, nowMs: number): ReplyHeaders {
  if (channel !== "test" && !isPlanKnown(book.terms)) return {};
  const counter = findCounter(book, keyId, channel) ?? emptyCounter(keyId, channel);
  const { limit, used, state, graceRemaining, minute } = bucketStatusOf(book, counter, nowMs);
  const headers = monthHeaders(book.month, limit, used);
  if (state === "grace") {
    headers["x-quota-grace"] = "true";
    headers["x-quota-remaining"] = String(graceRemaining ?? 0);
  }
  headers["x-ratelimit-minute-limit"] =
    minute.limit === Infinity ? "unlimited" : String(minute.limit);
  if (minute.limit !== Infinity && minute.remaining !== null) {
    headers["x-ratelimit-minute-remaining"] = String(minute.remaining);
    headers["x-ratelimit-minute-reset"] = String((minuteOf(nowMs) + 1) * 60);
  }
  return headers;
}
