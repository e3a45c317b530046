import type { BudgetInput, BudgetPreview } from "@/lib/contracts/schemas/budget";
import { allowanceOf, type Allowance } from "@/lib/core/ledger/allowance";
import { counterOf, findCounter } from "@/lib/core/ledger/book";
import { monthOf } from "@/lib/core/periods";
import { channelOf } from "@/lib/core/provider/provider-key";
import type { Runtime } from "@/lib/runtime/current";
import { readBudget } from "./read-budget";

const isStoppedByBudget = ({ calls, limit }: Allowance) => calls < 1 && limit !== "monthly_limit";

/** Asks the gateway's own admission rule what a budget would do now, and saves nothing. */
export async function previewBudget(
  { store, clock }: Runtime,
  accountId: string,
  input: BudgetInput,
): Promise<BudgetPreview> {
  const budget = readBudget(input);
  const saved = await store.ledger.read(accountId, monthOf(clock()));
  const book = { ...saved, budget, terms: { ...saved.terms, raisedCapMicros: null } };

  const stops = (await store.integrations.list(accountId)).flatMap(({ id, name, key }) => {
    if (!key) return [];
    return [
      counterOf(book, key.id, channelOf(key.kind, undefined)),
      findCounter(book, key.id, "mcp"),
    ]
      .filter((counter) => counter !== undefined)
      .filter((counter) => isStoppedByBudget(allowanceOf(book, counter, id)))
      .map(({ channel }) => ({ integrationId: id, name, channel }));
  });
  return { stops };
}
