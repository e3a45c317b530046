import {
  nearestPlan,
  PLAN_NAMES,
  planFor,
  type PlanName,
  type Quota,
} from "@/lib/core/billing/plans";
import { accountQuotaOf, QUOTA_FIELD, termsOn } from "@/lib/core/billing/terms";
import { connectedCounters, findCounter, type Book } from "./book";
import type { Counter } from "./counter";
import { forgetHeadroom } from "./headroom";
import { mayMove, provedQuotaOf, quotaOf } from "./quota";

const liveCounters = (book: Book) => book.counters.filter(({ channel }) => channel !== "test");

/** For simulations: puts every key on the plan, whatever quota the provider has reported for it. */
export function setPlan(book: Book, plan: PlanName): void {
  book.terms = termsOn(plan, book.terms);
  for (const counter of liveCounters(book)) counter.quota = null;
}

export interface StatedPlan {
  plan?: PlanName;
  apiQuota?: number;
  mcpQuota?: number;
}

/** Applies a plan that the owner entered. It holds for each key until a reply contradicts it. */
export function statePlan(book: Book, { plan = book.terms.plan, ...quotas }: StatedPlan): void {
  const { apiQuota } = book.terms;
  const terms = (book.terms = termsOn(plan, book.terms));
  // The provider's list changes, so an owner who picks Hobby for a reported quota of 3,000 names
  // the plan and keeps the quota.
  if (apiQuota !== null && nearestPlan(apiQuota) === plan) terms.apiQuota ??= apiQuota;
  terms.apiQuota = quotas.apiQuota ?? terms.apiQuota;
  terms.mcpQuota = quotas.mcpQuota ?? terms.mcpQuota;
  terms.stated = true;
  for (const counter of liveCounters(book)) unconfirm(counter);
}

/** Notes a quota that the provider has proved for a key, and lets the account's plan follow. */
export function proveQuota(
  book: Book,
  counter: Counter,
  calls: number,
  minuteLimit?: number,
): void {
  const { channel } = counter;
  if (calls !== (counter.quota ?? quotaOf(book, counter).calls)) reopen(book, counter);
  counter.quota = calls;
  counter.confirmed = true;
  counter.minuteLimit = minuteLimit ?? counter.minuteLimit;

  const isAccounts = calls === accountQuotaOf(book.terms, channel).calls;
  if (!isAccounts) {
    const proved = provedQuotaOf(book, counter);
    if (!proved || !leadsAccount(book, counter, proved)) return;
    if (channel === "api") book.terms = { ...termsOn(proved.plan, book.terms), stated: false };
  }
  book.terms[QUOTA_FIELD[channel]] = calls;
}

/** One key's quota has changed, so every key's quota must be confirmed by a new reply. */
function reopen(book: Book, changed: Counter): void {
  const { keyId, channel } = changed;
  const affected =
    channel === "api" ? liveCounters(book) : book.counters.filter((it) => it.channel === channel);
  for (const counter of affected) {
    counter.quota ??= quotaOf(book, counter).calls;
    unconfirm(counter);
  }

  const mcp = channel === "api" ? findCounter(book, keyId, "mcp") : undefined;
  for (const counter of mcp ? [changed, mcp] : [changed]) {
    Object.assign(counter, { quota: null, reported: null, atLeast: false, providerStop: null });
  }
}

function unconfirm(counter: Counter): void {
  counter.confirmed = false;
  forgetHeadroom(counter);
}

/** The account follows its keys when they agree, and has the dearest of their plans when not. */
function leadsAccount(book: Book, { channel }: Counter, proved: Quota): boolean {
  const step =
    PLAN_NAMES.indexOf(proved.plan) - PLAN_NAMES.indexOf(planFor(book.terms.plan, channel));
  if (channel !== "api") return step === 0;
  return (
    step > 0 ||
    connectedCounters(book, channel).every((other) => {
      const own = provedQuotaOf(book, other);
      return (
        !own || own.calls === proved.calls || (!other.confirmed && mayMove(other, own, proved))
      );
    })
  );
}
