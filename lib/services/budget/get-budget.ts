import type { BudgetChange, BudgetNote, BudgetView } from "@/lib/contracts/schemas/budget";
import { choiceOf } from "@/lib/core/billing/budget";
import { exactDkk } from "@/lib/core/billing/money";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";

const KINDS: BudgetNote["kind"][] = ["budget_set", "cap_raised", "overage_corrected"];
const CHANGES_SHOWN = 20;

export async function getBudget({ store, clock }: Runtime, accountId: string): Promise<BudgetView> {
  const [{ budget, terms }, changes] = await Promise.all([
    store.ledger.read(accountId, monthOf(clock())),
    store.changes.latest(accountId, CHANGES_SHOWN, KINDS),
  ]);
  return {
    ...choiceOf(budget),
    raisedCapDkk: terms.raisedCapMicros === null ? null : exactDkk(terms.raisedCapMicros),
    feeDkk: exactDkk(terms.feeMicros),
    apiPriceDkk: exactDkk(terms.apiPriceMicros),
    mcpPriceDkk: exactDkk(terms.mcpPriceMicros),
    changes: changes as BudgetChange[],
  };
}
