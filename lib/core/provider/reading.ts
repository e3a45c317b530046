import type { StopReason } from "@/lib/core/billing/budget";
import type { ProviderError } from "./provider-error";
import { minuteOf } from "@/lib/core/periods";
import { graceLimitOf } from "@/lib/core/billing/plans";

export type HeaderMap = Record<string, string | string[] | undefined>;

export interface Usage {
  limit: number;
  /** The least that the bucket can hold, given this reply. */
  used: number;
  /** False from the moment the quota is spent: the headers then stop counting. */
  exact: boolean;
}

export interface Headroom {
  /** Calls a minute, or Infinity. */
  limit?: number;
  remaining?: number;
  minute: number;
}

/** What one reply says about the provider's counters. Any part may be missing. */
export interface Reading {
  /** Whether the provider counted the request as a call. */
  counted: boolean;
  /** When the month that the reply speaks of ends. */
  resetMs?: number;
  usage?: Usage;
  headroom?: Headroom;
  stop?: StopReason;
}

export interface ProviderReply {
  status: number;
  headers: HeaderMap;
  error?: ProviderError;
}

/** Larger figures are nonsense, and would not fit the database's integers. */
const MAX_COUNT = 1_000_000_000;

export function readReply(reply: ProviderReply, sentMs: number): Reading {
  const { status, headers, error } = reply;
  const resetSeconds = wholeNumber(headers["x-ratelimit-reset"], Number.MAX_SAFE_INTEGER);
  return {
    // Assumed: an error without usage headers was turned away before the provider's counter.
    counted: status < 400 || (status !== 429 && headers["x-ratelimit-limit"] !== undefined),
    resetMs: resetSeconds === undefined ? undefined : resetSeconds * 1000,
    usage: usageIn(reply),
    headroom:
      error?.code === "rate_limit_per_minute"
        ? { remaining: 0, minute: minuteOf(sentMs) }
        : headroomIn(headers, sentMs),
    stop: status === 429 ? error?.stop : undefined,
  };
}

function usageIn({ headers, error }: ProviderReply): Usage | undefined {
  const refusedAt = wholeNumber(error?.limit);
  const limit = wholeNumber(headers["x-ratelimit-limit"]) ?? refusedAt;
  if (!limit) return undefined;

  const refusedUsed = refusedAt === limit ? wholeNumber(error?.used) : undefined;
  if (refusedUsed !== undefined) return { limit, used: refusedUsed, exact: false };

  if (headers["x-quota-grace"] === "true") {
    const used = graceLimitOf(limit) - (wholeNumber(headers["x-quota-remaining"]) ?? Infinity);
    return used > limit ? { limit, used, exact: true } : { limit, used: limit + 1, exact: false };
  }

  // Assumed: `Remaining` already leaves out the call that it answers.
  const remaining = wholeNumber(headers["x-ratelimit-remaining"], limit);
  if (remaining === undefined) return { limit, used: 0, exact: false };
  return { limit, used: limit - remaining, exact: remaining > 0 };
}

function headroomIn(headers: HeaderMap, sentMs: number): Headroom | undefined {
  const sent = minuteOf(sentMs);
  const limitHeader = headers["x-ratelimit-minute-limit"];
  if (limitHeader === "unlimited") return { limit: Infinity, minute: sent };

  const limit = wholeNumber(limitHeader);
  const remaining = wholeNumber(headers["x-ratelimit-minute-remaining"], limit);
  if (limit === undefined && remaining === undefined) return undefined;

  // A window far in the future would hide every true reading until then.
  const resetSeconds = wholeNumber(headers["x-ratelimit-minute-reset"], (sent + 3) * 60);
  const minute = resetSeconds === undefined ? sent : minuteOf(resetSeconds * 1000 - 1);
  return { limit, remaining, minute };
}

function wholeNumber(value: HeaderMap[string] | number, most = MAX_COUNT): number | undefined {
  const text = typeof value === "number" ? String(value) : value;
  if (typeof text !== "string" || !/^\d{1,12}$/.test(text)) return undefined;
  return Number(text) <= most ? Number(text) : undefined;
}
