import type { Budget } from "@/lib/core/billing/budget";
import type { Micros } from "@/lib/core/billing/money";
import { graceLimitOf, hasGrace, isBilled, type Channel } from "@/lib/core/billing/plans";
import { priceOf, quotaOf, type Terms } from "@/lib/core/billing/terms";

export interface Standing {
  channel: Channel;
  /** Calls used in the bucket that the next call would go to. */
  used: number;
  /** The whole account's overage so far. */
  overageMicros: Micros;
}

/**
 * The admission rule: how many more calls the budget lets into one bucket. The gateway admits a
 * call while this is above zero, and a simulation admits a day's calls in one step.
 *
 * Assumed: a DKK cap covers API and MCP overage together, without VAT.
 */
export function allowance(terms: Terms, budget: Budget, standing: Standing): number {
  const { channel, used, overageMicros } = standing;
  if (budget.mode === "none" || !isBilled(terms.plan, channel)) return Infinity;

  const included = Math.max(0, quotaOf(terms, channel) - used);
  if (budget.mode === "stop_at_quota") return included;

  const leftMicros = budget.capMicros - overageMicros;
  if (leftMicros < 0) return included;
  const price = priceOf(terms, channel);
  return price === 0 ? Infinity : included + Math.floor(leftMicros / price);
}

/** Where the provider itself stops a bucket: never if it is billed, else after any grace. */
export function freeLimitOf(terms: Terms, channel: Channel): number {
  if (isBilled(terms.plan, channel)) return Infinity;
  const quota = quotaOf(terms, channel);
  return hasGrace(terms.plan, channel) ? graceLimitOf(quota) : quota;
}

/** The budget that holds in a month: a raise stands in for the account's own until the 1st. */
export const budgetInForce = (terms: Terms, budget: Budget): Budget =>
  terms.raisedCapMicros === null ? budget : { mode: "cap_dkk", capMicros: terms.raisedCapMicros };

/** Assumed: each bucket's excess is billed by itself, and an account's overage is their sum. */
export const overageCalls = (terms: Terms, channel: Channel, used: number): number =>
  isBilled(terms.plan, channel) ? Math.max(0, used - quotaOf(terms, channel)) : 0;
