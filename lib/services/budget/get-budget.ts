import type {
  BudgetChange,
  BudgetNote,
  BudgetView,
  SavedBudget,
} from "@/lib/contracts/schemas/budget";
import { choiceOf } from "@/lib/core/billing/budget";
import { exactDkk } from "@/lib/core/billing/money";
import type { Book } from "@/lib/core/ledger/book";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { callsLeftOf } from "./calls-left";

const KINDS: BudgetNote["kind"][] = [
  "budget_set",
  "cap_raised",
  "overage_corrected",
  "capSharePercent_set",
];
const CHANGES_SHOWN = 20;

export const savedBudgetOf = ({ budget, terms }: Book): SavedBudget => ({
  ...choiceOf(budget),
  raisedCapDkk: terms.raisedCapMicros === null ? null : exactDkk(terms.raisedCapMicros),
});

export async function getBudget({ store, clock }: Runtime, accountId: string): Promise<BudgetView> {
  const [book, integrations, changes] = await Promise.all([
    store.ledger.read(accountId, monthOf(clock())),
    store.integrations.list(accountId),
    store.changes.latest(accountId, CHANGES_SHOWN, KINDS),
  ]);
  const { terms } = book;
  return {
    ...savedBudgetOf(book),
    overageCorrected: terms.correctedMicros !== null && terms.correctedPlan === terms.plan,
    leftOfShares: callsLeftOf(book, integrations)
      .filter(({ inUse, limit }) => inUse && limit === "share")
      .map(({ app, calls }) => ({ ...app, calls })),
    feeDkk: exactDkk(terms.feeMicros),
    apiPriceDkk: exactDkk(terms.apiPriceMicros),
    mcpPriceDkk: exactDkk(terms.mcpPriceMicros),
    changes: changes as BudgetChange[],
  };
}
