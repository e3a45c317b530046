import { isDeepStrictEqual } from "node:util";
import type { Book } from "@/lib/core/ledger/book";
import { statePlan, type StatedPlan } from "@/lib/core/ledger/change-plan";
import { monthOf } from "@/lib/core/periods";
import { PRICE_FIELDS, readPrice, type PriceField } from "@/lib/core/billing/prices";
import type { Prices } from "@/lib/core/billing/terms";
import { parseApiAmount } from "@/lib/core/input/typed-amount";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { Author } from "@/lib/store/ledger";
import { reportTerms } from "./get-terms";

/** What is left out stays as it is, except that a new plan brings its own quotas and prices. */
export type Correction = StatedPlan & Partial<Record<PriceField, string>>;

function pricesIn(correction: Correction): Partial<Prices> {
  const prices: Partial<Prices> = {};
  for (const { field, term } of PRICE_FIELDS) {
    const text = correction[field];
    if (text === undefined) continue;
    const price = readPrice(field, parseApiAmount(text));
    if ("problem" in price) throw new Problem(400, `price_${price.problem}`, { field });
    prices[term] = price.micros;
  }
  return prices;
}

/** Changes the book in place. */
export function applyCorrection(book: Book, correction: Correction): void {
  const prices = pricesIn(correction);
  const { plan, apiQuota, mcpQuota } = correction;
  const from = reportTerms(book);
  const isNew =
    (plan !== undefined && (plan !== from.plan || !from.planKnown)) ||
    (apiQuota !== undefined && apiQuota !== from.apiQuota.calls) ||
    (mcpQuota !== undefined && mcpQuota !== from.mcpQuota.calls);
  if (isNew) statePlan(book, { plan, apiQuota, mcpQuota });
  Object.assign(book.terms, prices);
}

/** Holds for this month and those to come. A closed month keeps the terms that it had. */
export async function correctTerms(
  runtime: Runtime,
  accountId: string,
  correction: Correction,
  by: Author,
) {
  const book = await runtime.store.ledger.edit(accountId, monthOf(by.atMs), by, (book) => {
    const from = reportTerms(book);
    applyCorrection(book, correction);
    const to = reportTerms(book);
    return isDeepStrictEqual(from, to) ? null : { kind: "terms", detail: { from, to } };
  });
  return reportTerms(book);
}
