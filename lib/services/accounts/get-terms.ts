import { exactDkk } from "@/lib/core/billing/money";
import { monthOf } from "@/lib/core/periods";
import { isPlanKnown, quotaOf, type Terms } from "@/lib/core/billing/terms";
import type { Runtime } from "@/lib/runtime/current";

export type TermsReport = ReturnType<typeof reportTerms>;

export const reportTerms = (terms: Terms) => ({
  plan: terms.plan,
  planKnown: isPlanKnown(terms),
  apiQuota: { calls: quotaOf(terms, "api"), fromHeaders: terms.apiQuota !== null },
  mcpQuota: { calls: quotaOf(terms, "mcp"), fromHeaders: terms.mcpQuota !== null },
  feeDkk: exactDkk(terms.feeMicros),
  apiPriceDkk: exactDkk(terms.apiPriceMicros),
  mcpPriceDkk: exactDkk(terms.mcpPriceMicros),
});

/** This month's plan, quotas and prices. */
export async function getTerms(runtime: Runtime, accountId: string): Promise<TermsReport> {
  const book = await runtime.store.ledger.read(accountId, monthOf(runtime.clock()));
  return reportTerms(book.terms);
}
