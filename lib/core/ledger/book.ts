import { type Budget } from "@/lib/core/billing/budget";
import { allowance, budgetInForce, overageCalls } from "./admission";
import { emptyCounter, usedIn, usedOf, type Bucket, type Counter } from "./counter";
import type { Micros } from "@/lib/core/billing/money";
import type { Month } from "@/lib/core/periods";
import { isShared, type Channel, type PlanName } from "@/lib/core/billing/plans";
import { listedPrices, priceOf, type Terms } from "@/lib/core/billing/terms";

/**
 * All that is needed to admit a call: one month of one account. The rules change a book in place
 * and know nothing of storage. The ledger hands them a copy and keeps it if the commit succeeds.
 */
export interface Book {
  month: Month;
  /** The account's standing budget. `budgetOf` also knows of a raise. */
  budget: Budget;
  terms: Terms;
  counters: Counter[];
  limits: IntegrationLimit[];
}

/** An integration's own monthly limit. Its calls count whichever key and channel they used. */
export interface IntegrationLimit {
  integrationId: string;
  limit: number;
  used: number;
}

export const limitOf = (book: Book, integrationId: string): IntegrationLimit | undefined =>
  book.limits.find((limit) => limit.integrationId === integrationId);

export const copyBook = (book: Book): Book => ({
  ...book,
  terms: { ...book.terms },
  counters: book.counters.map((counter) => ({ ...counter })),
  limits: book.limits.map((limit) => ({ ...limit })),
});

export const budgetOf = (book: Book): Budget => budgetInForce(book.terms, book.budget);

export const findCounter = (book: Book, keyId: string, channel: Channel): Counter | undefined =>
  book.counters.find((counter) => counter.keyId === keyId && counter.channel === channel);

/** Finds a key's counter, and opens it if this is the key's first call of the month. */
export function counterOf(book: Book, keyId: string, channel: Channel): Counter {
  let counter = findCounter(book, keyId, channel);
  if (!counter) book.counters.push((counter = emptyCounter(keyId, channel)));
  return counter;
}

export function bucketOf(book: Book, counter: Counter): Bucket {
  if (!isShared(book.terms.plan, counter.channel)) return [counter];
  return book.counters.filter(({ channel }) => channel === counter.channel);
}

/** The overage that the counters show, before any correction by the owner. */
export function countedOverageOf({ terms, counters }: Book): Micros {
  let micros = 0;
  for (const counter of counters) {
    const { channel } = counter;
    micros += overageCalls(terms, channel, usedOf(counter)) * priceOf(terms, channel);
  }
  return micros;
}

export const overageOf = (book: Book): Micros =>
  Math.max(0, countedOverageOf(book) + book.terms.overageOffsetMicros);

/** How many more calls the budget lets into this counter's bucket. */
export const allowanceOf = (book: Book, counter: Counter): number =>
  allowance(book.terms, budgetOf(book), {
    channel: counter.channel,
    used: usedIn(bucketOf(book, counter)),
    overageMicros: overageOf(book),
  });

/** The owner's figure replaces ours, and further overage is added to it. */
export function correctOverage(book: Book, micros: Micros): void {
  book.terms.overageOffsetMicros = micros - countedOverageOf(book);
  for (const counter of book.counters) counter.atLeast = false;
}

/** Moves to another plan or quota, after which each bucket is taken afresh from its next reply. */
export function changePlan(book: Book, plan: PlanName): void {
  const { terms } = book;
  const regrouped = isShared(plan, "api") !== isShared(terms.plan, "api");
  if (plan !== terms.plan) Object.assign(terms, { plan, mcpQuota: null }, listedPrices(plan));
  terms.planRevision += 1;
  terms.overageOffsetMicros = 0;

  for (const counter of book.counters) {
    if (counter.channel === "test") continue;
    // A shared bucket's outside calls belong to no key in particular.
    if (regrouped) counter.correction = 0;
    Object.assign(counter, { reported: null, atLeast: false, providerStop: null });
    Object.assign(counter, { minuteLimit: null, minuteRemaining: null, minute: null });
  }
}
