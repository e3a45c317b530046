import type { BudgetInput, BudgetPreview } from "@/lib/contracts/schemas/budget";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { callsLeftOf } from "./calls-left";
import { savedBudgetOf } from "./get-budget";
import { readBudget } from "./read-budget";

/** What a budget would do now. It saves nothing. */
export async function previewBudget(
  { store, clock }: Runtime,
  accountId: string,
  input: BudgetInput,
): Promise<BudgetPreview> {
  const budget = readBudget(input);
  const saved = await store.ledger.read(accountId, monthOf(clock()));
  const book = { ...saved, budget, terms: { ...saved.terms, raisedCapMicros: null } };
  const stops = callsLeftOf(book, await store.integrations.list(accountId))
    .filter(({ inUse, calls }) => inUse && calls < 1)
    .map(({ app }) => app);
  return { stops, saved: savedBudgetOf(saved) };
}
