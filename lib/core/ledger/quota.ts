import {
  PLAN_NAMES,
  PLANS,
  planWithLimits,
  type PlanName,
  type Quota,
} from "@/lib/core/billing/plans";
import { accountQuotaOf } from "@/lib/core/billing/terms";
import { connectedCounters, counterOf, findCounter, type Book } from "./book";
import { usedOf, type Counter } from "./counter";

/** The quota that a key is judged by: its own, unless it is taken to have moved with the account. */
export function quotaOf(book: Book, counter: Counter): Quota {
  const { terms } = book;
  const account = accountQuotaOf(terms, counter.channel);
  if (counter.quota === account.calls) return account;

  const own = provedQuotaOf(book, counter);
  if (own)
    return !counter.confirmed && (counter.overruled || mayMove(counter, own, account))
      ? account
      : own;
  if (counter.channel !== "mcp") return account;
  const plan = apiPlanOf(book, counter.keyId);
  return plan === terms.plan ? account : { plan, calls: PLANS[plan].quota.mcp };
}

/**
 * An idle key has had no reply to show it a change of plan. It is taken to have moved with the
 * others only where a wrong guess can neither erase overage nor stop the key.
 */
export const mayMove = (counter: Counter, from: Quota, to: Quota): boolean =>
  !PLANS[from.plan].billed || usedOf(counter) < Math.min(from.calls, to.calls);

/** What the provider has proved about a key, whatever the owner or other keys say. */
export function provedQuotaOf(book: Book, counter: Counter): Quota | undefined {
  const { quota: calls, channel } = counter;
  if (calls === null) return undefined;
  if (channel === "test") return { plan: "hobby", calls };
  if (channel === "api") return { plan: planWithLimits(calls, counter.minuteLimit), calls };
  const listed = PLAN_NAMES.find((plan) => PLANS[plan].quota.mcp === calls);
  return { plan: listed ?? apiPlanOf(book, counter.keyId), calls };
}

function apiPlanOf(book: Book, keyId: string): PlanName {
  const counter = findCounter(book, keyId, "api");
  return counter ? quotaOf(book, counter).plan : book.terms.plan;
}

/** Carries a connected key's own quota into the next month, if it differs from the account's. */
export function carryQuotas(book: Book, lastMonth: Counter[]): void {
  for (const { keyId, quota, confirmed } of connectedCounters(
    { ...book, counters: lastMonth },
    "api",
  )) {
    const isOwn = confirmed && quota !== accountQuotaOf(book.terms, "api").calls;
    if (isOwn && !findCounter(book, keyId, "api"))
      Object.assign(counterOf(book, keyId, "api"), { quota, confirmed });
  }
}

/**
 * Whether keys have different quotas, which suggests that they are from different Danadresse
 * accounts.
 */
export const keysDisagree = (book: Book): boolean =>
  new Set(connectedCounters(book, "api").map((counter) => quotaOf(book, counter).calls)).size > 1;
