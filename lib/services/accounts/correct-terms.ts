import { isDeepStrictEqual } from "node:util";
import { changePlan } from "@/lib/core/ledger/book";
import { monthOf } from "@/lib/core/periods";
import type { PlanName } from "@/lib/core/billing/plans";
import { PRICE_FIELDS, readPrice, type PriceField } from "@/lib/core/billing/prices";
import { isPlanKnown, type Prices } from "@/lib/core/billing/terms";
import { parseApiAmount } from "@/lib/core/input/typed-amount";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { Author } from "@/lib/store/ledger";
import { reportTerms } from "./get-terms";

/** What is left out stays as it is, except that a new plan brings its listed prices. */
export type Correction = { plan?: PlanName } & Partial<Record<PriceField, string>>;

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

/** Holds for this month and those to come. A closed month keeps the terms that it had. */
export async function correctTerms(
  runtime: Runtime,
  accountId: string,
  correction: Correction,
  by: Author,
) {
  const prices = pricesIn(correction);
  const { plan } = correction;
  const { terms } = await runtime.store.ledger.edit(accountId, monthOf(by.atMs), by, (book) => {
    const from = reportTerms(book.terms);
    if (plan && (plan !== book.terms.plan || !isPlanKnown(book.terms))) changePlan(book, plan);
    Object.assign(book.terms, prices);
    const to = reportTerms(book.terms);
    return isDeepStrictEqual(from, to) ? null : { kind: "terms", detail: { from, to } };
  });
  return reportTerms(terms);
}
