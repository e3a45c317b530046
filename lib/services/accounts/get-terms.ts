import type { TermsReport } from "@/lib/contracts/schemas/account";
import { exactDkk } from "@/lib/core/billing/money";
import { accountQuotaOf, isPlanKnown, QUOTA_FIELD } from "@/lib/core/billing/terms";
import type { Book } from "@/lib/core/ledger/book";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";

function reportQuota({ terms, counters }: Book, channel: "api" | "mcp") {
  const { calls } = accountQuotaOf(terms, channel);
  const isProved = counters.some(
    (counter) => counter.channel === channel && counter.quota === calls,
  );
  return {
    calls,
    fromHeaders: isProved || (!terms.stated && terms[QUOTA_FIELD[channel]] !== null),
  };
}

export const reportTerms = (book: Book): TermsReport => ({
  plan: book.terms.plan,
  planKnown: isPlanKnown(book.terms),
  apiQuota: reportQuota(book, "api"),
  mcpQuota: reportQuota(book, "mcp"),
  feeDkk: exactDkk(book.terms.feeMicros),
  apiPriceDkk: exactDkk(book.terms.apiPriceMicros),
  mcpPriceDkk: exactDkk(book.terms.mcpPriceMicros),
});

/** This month's plan, quotas and prices. */
export async function getTerms(runtime: Runtime, accountId: string): Promise<TermsReport> {
  const book = await runtime.store.ledger.read(accountId, monthOf(runtime.clock()));
  return reportTerms(book);
}
