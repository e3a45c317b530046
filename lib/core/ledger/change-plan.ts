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

/** For "what if": every key is put on the plan, whatever it has proved. */
export function setPlan(book: Book, plan: PlanName): void {
  book.terms = termsOn(plan, book.terms);
  for (const counter of liveCounters(book)) counter.quota = null;
}

export interface StatedPlan {
  plan?: PlanName;
  apiQuota?: number;
  mcpQuota?: number;
}

/** The owner's word holds for each key until a reply to that key contradicts it. */
export function statePlan(book: Book, { plan = book.terms.plan, ...quotas }: StatedPlan): void {
  const { apiQuota } = book.terms;
  const terms = (book.terms = termsOn(plan, book.terms));
  // The provider's list changes. An owner who calls a quota of 3,000 Hobby is giving it a name.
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

/** A key has a new quota, so what was known under the old one is in question, for all keys. */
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
