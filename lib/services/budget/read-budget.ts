import type { AmountInput, BudgetInput } from "@/lib/contracts/schemas/budget";
import type { Budget } from "@/lib/core/billing/budget";
import type { Micros } from "@/lib/core/billing/money";
import { parseApiAmount } from "@/lib/core/input/typed-amount";
import { Problem } from "@/lib/services/problem";

export function readAmount(field: string, input: AmountInput): Micros {
  const amount = parseApiAmount(String(input ?? ""));
  if ("problem" in amount) throw new Problem(400, `amount_${amount.problem}`, { field });
  return amount.micros;
}

export const readBudget = ({ mode, capDkk }: BudgetInput): Budget =>
  mode === "cap_dkk" ? { mode, capMicros: readAmount("capDkk", capDkk) } : { mode };
