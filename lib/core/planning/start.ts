import type { Budget } from "@/lib/core/billing/budget";
import { PLANS, type Channel, type PlanName } from "@/lib/core/billing/plans";
import { openingTerms } from "@/lib/core/billing/terms";
import { copyBook, findCounter, type Book } from "@/lib/core/ledger/book";
import { setPlan } from "@/lib/core/ledger/change-plan";
import { emptyCounter, usedOf, type Counter } from "@/lib/core/ledger/counter";
import { forgetHeadroom } from "@/lib/core/ledger/headroom";
import { quotaOf } from "@/lib/core/ledger/quota";
import type { Month } from "@/lib/core/periods";
import type { KeyState } from "@/lib/core/provider/provider-key";

export interface CounterId {
  keyId: string;
  channel: Channel;
}

/** A count past which a key is served no more, whatever the owner's budget allows. */
export interface KeyStop extends CounterId {
  atCalls: number;
  cause: "provider_cap" | "key_blocked" | "key_rejected" | "key_lost";
}

/** What a simulation starts from: a book like the gateway's, and the provider's own stops. */
export interface SimulationStart {
  book: Book;
  keyStops: KeyStop[];
}

export interface KeyInUse {
  id: string;
  state: KeyState;
}

/** A key's count, with the outside calls that its replies have shown in a shared quota. */
export const countOf = (book: Book, counter: Counter): number =>
  usedOf(counter) + (PLANS[quotaOf(book, counter).plan].shared ? counter.sharedAdjustment : 0);

/** The account as it stands. Only keys in use count, since a removed key's stop is never lifted. */
export function startOf(book: Book, keys: readonly KeyInUse[]): SimulationStart {
  const counters = keys.flatMap(({ id, state }) =>
    (["api", "mcp"] as const).map((channel) => {
      const counter = findCounter(book, id, channel) ?? emptyCounter(id, channel);
      const { plan, calls: quota } = quotaOf(book, counter);
      const used = countOf(book, counter);
      const { billed } = PLANS[plan];
      const capped = billed && counter.providerStop !== null && used >= quota;
      return { keyId: id, channel, state, quota, used, billed, capped };
    }),
  );
  const accountIsCapped = counters.some(({ capped }) => capped);

  const keyStops = counters.flatMap(({ keyId, channel, state, ...counter }): KeyStop[] => {
    const { quota, used, billed, capped } = counter;
    if (state !== "ok" && state !== "flagged") {
      return [{ keyId, channel, atCalls: used, cause: `key_${state}` }];
    }
    // The provider's cap is the whole account's, so the other keys will meet it at their quotas.
    const meetsCap = capped || (accountIsCapped && billed && used <= quota);
    return meetsCap
      ? [{ keyId, channel, atCalls: Math.max(used, quota), cause: "provider_cap" }]
      : [];
  });
  return { book, keyStops };
}

/** A month without a call, on the account's plan, with its keys' quotas and its apps' limits. */
export const emptyMonth = (book: Book, month: Month): SimulationStart => ({
  book: {
    month,
    budget: book.budget,
    terms: openingTerms(book.terms),
    counters: book.counters
      .filter(({ channel }) => channel !== "test")
      .map(({ keyId, channel, quota, confirmed, minuteLimit }) => ({
        ...emptyCounter(keyId, channel),
        ...{ quota, confirmed, minuteLimit },
      })),
    integrations: book.integrations.map((integration) => ({ ...integration, calls: 0 })),
  },
  keyStops: [],
});

export const copyStart = (start: SimulationStart): SimulationStart => ({
  book: copyBook(start.book),
  keyStops: start.keyStops,
});

/** The same start under another budget, and perhaps another plan. */
export function whatIf(start: SimulationStart, plan: PlanName, budget: Budget): SimulationStart {
  const { book, keyStops } = copyStart(start);
  book.budget = budget;
  book.terms.raisedCapMicros = null;
  if (plan === book.terms.plan) return { book, keyStops };

  setPlan(book, plan);
  book.counters.forEach(forgetHeadroom);
  // The provider's cap was met past this plan's quota, which says nothing of another's.
  return { book, keyStops: keyStops.filter(({ cause }) => cause !== "provider_cap") };
}
