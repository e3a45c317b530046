import {
  nearestPlan,
  PLAN_NAMES,
  planFor,
  type PlanName,
  type Quota,
} from "@/lib/core/billing/plans";
import { accountQuotaOf, isPlanKnown, QUOTA_FIELD, termsOn } from "@/lib/core/billing/terms";
import { connectedCounters, findCounter, type Book } from "./book";
import type { Counter } from "./counter";
import { forgetHeadroom } from "./headroom";
import { keysDisagree, mayMove, provedQuotaOf, quotaOf } from "./quota";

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
  const isMcpAlone =
    plan === book.terms.plan && quotas.apiQuota === undefined && isPlanKnown(book.terms);
  const terms = (book.terms = termsOn(plan, book.terms));
  // The provider's list changes, so an owner who picks Hobby for a reported quota of 3,000 names
  // the plan and keeps the quota.
  if (apiQuota !== null && nearestPlan(apiQuota) === plan) terms.apiQuota ??= apiQuota;
  terms.apiQuota = quotas.apiQuota ?? terms.apiQuota;
  terms.mcpQuota = quotas.mcpQuota ?? terms.mcpQuota;
  terms.stated = true;
  for (const counter of liveCounters(book)) {
    if (isMcpAlone && counter.channel !== "mcp") continue;
    unconfirm(counter);
    counter.overruled = true;
  }
}

/** Notes a quota that the provider has proved for a key, and lets the account's plan follow. */
export function proveQuota(
  book: Book,
  counter: Counter,
  calls: number,
  minuteLimit?: number,
): void {
  const { channel } = counter;
  const before = counter.quota ?? quotaOf(book, counter).calls;
  if (calls !== before) reopen(book, counter);
  counter.quota = calls;
  counter.confirmed = true;
  counter.overruled = false;
  counter.minuteLimit = minuteLimit ?? counter.minuteLimit;

  if (calls === accountQuotaOf(book.terms, channel).calls) book.terms[QUOTA_FIELD[channel]] = calls;
  else followKey(book, counter, calls === before);
  if (calls !== before && channel === "api") moveRemovedKeys(book, counter, before);
}

function followKey(book: Book, counter: Counter, isUnchanged: boolean): void {
  const proved = provedQuotaOf(book, counter);
  if (!proved || !leadsAccount(book, counter, proved)) return;
  if (counter.channel === "api") {
    const { plan, correctedPlan } = book.terms;
    book.terms = { ...termsOn(proved.plan, book.terms), stated: false };
    for (const other of book.counters) other.overruled = false;
    // The key was never on that plan, so a correction made under its name is for this one.
    if (isUnchanged && correctedPlan === plan) book.terms.correctedPlan = proved.plan;
  }
  book.terms[QUOTA_FIELD[counter.channel]] = proved.calls;
}

/** No reply reaches a removed key, so it changes plan with the connected keys that had its quota. */
function moveRemovedKeys(book: Book, changed: Counter, before: number): void {
  const connected = connectedCounters(book, "api");
  if (!connected.includes(changed) || keysDisagree(book)) return;
  for (const counter of book.counters) {
    if (counter.channel !== "api" || counter.quota !== before || connected.includes(counter))
      continue;
    counter.quota = changed.quota;
    const mcp = findCounter(book, counter.keyId, "mcp");
    if (mcp) mcp.quota = null;
  }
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
    Object.assign(counter, {
      quota: null,
      reported: null,
      doubtedCalls: 0,
      atLeast: false,
      providerStop: null,
    });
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
