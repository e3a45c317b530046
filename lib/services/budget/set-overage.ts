import type { AmountInput, BudgetNote } from "@/lib/contracts/schemas/budget";
import { exactDkk } from "@/lib/core/billing/money";
import { isBilled } from "@/lib/core/billing/plans";
import { correctOverage, overageOf } from "@/lib/core/ledger/overage";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { Problem } from "../problem";
import { readAmount } from "./read-budget";

/** For what Forbrug cannot see: outside calls past the quota, and keys that are not connected. */
export async function setOverage(
  { store, clock }: Runtime,
  accountId: string,
  overageDkk: AmountInput,
  by: Author,
): Promise<void> {
  const micros = readAmount("overageDkk", overageDkk);
  await store.ledger.edit(accountId, monthOf(clock()), by, (book): BudgetNote => {
    if (!isBilled(book.terms.plan, "api")) throw new Problem(409, "overage_not_billed");
    const fromDkk = exactDkk(overageOf(book));
    correctOverage(book, micros);
    return { kind: "overage_corrected", detail: { fromDkk, toDkk: exactDkk(micros) } };
  });
}
