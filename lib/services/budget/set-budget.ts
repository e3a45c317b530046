import { isDeepStrictEqual } from "node:util";
import type { BudgetInput, BudgetNote, BudgetView } from "@/lib/contracts/schemas/budget";
import { choiceOf, type Budget } from "@/lib/core/billing/budget";
import { exactDkk, type Micros } from "@/lib/core/billing/money";
import type { Book } from "@/lib/core/ledger/book";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { Problem } from "../problem";
import { getBudget } from "./get-budget";
import { readBudget } from "./read-budget";

/** Holds from the next call. Saving what is already saved adds nothing to the list of changes. */
export async function setBudget(
  runtime: Runtime,
  accountId: string,
  input: BudgetInput,
  by: Author,
): Promise<BudgetView> {
  const budget = readBudget(input);
  if (input.thisMonthOnly && budget.mode !== "cap_dkk") {
    throw new Problem(400, "raise_needs_cap", { field: "thisMonthOnly" });
  }
  await runtime.store.ledger.edit(accountId, monthOf(runtime.clock()), by, (book) =>
    input.thisMonthOnly && budget.mode === "cap_dkk"
      ? raise(book, budget.capMicros)
      : setStanding(book, budget),
  );
  return getBudget(runtime, accountId);
}

function raise({ terms, month }: Book, capMicros: Micros): BudgetNote | null {
  if (terms.raisedCapMicros === capMicros) return null;
  terms.raisedCapMicros = capMicros;
  return { kind: "cap_raised", detail: { capDkk: exactDkk(capMicros), month } };
}

function setStanding(book: Book, budget: Budget): BudgetNote | null {
  if (book.terms.raisedCapMicros === null && isDeepStrictEqual(book.budget, budget)) return null;
  book.budget = budget;
  book.terms.raisedCapMicros = null;
  return { kind: "budget_set", detail: choiceOf(budget) };
}
