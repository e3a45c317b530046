import type { TermsPreview } from "@/lib/contracts/schemas/budget";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { callsLeftOf } from "@/lib/services/budget/calls-left";
import { applyCorrection, type Correction } from "./correct-terms";

/** The cap counts in quotas and prices, so a typing error in them can stop calls or lift it. */
export async function previewTerms(
  { store, clock }: Runtime,
  accountId: string,
  correction: Correction,
): Promise<TermsPreview> {
  const book = await store.ledger.read(accountId, monthOf(clock()));
  const integrations = await store.integrations.list(accountId);
  const before = callsLeftOf(book, integrations);
  applyCorrection(book, correction);

  const preview: TermsPreview = { stops: [], resumes: [], uncaps: [] };
  for (const [index, { app, calls, inUse }] of callsLeftOf(book, integrations).entries()) {
    const was = before[index]?.calls ?? calls;
    if (was < Infinity && calls === Infinity) preview.uncaps.push(app);
    else if (inUse && was >= 1 && calls < 1) preview.stops.push(app);
    else if (inUse && was < 1 && calls >= 1) preview.resumes.push(app);
  }
  return preview;
}
