import { z } from "zod";
import { BUDGET_MODES, type Budget } from "@/lib/core/billing/budget";
import type { Micros } from "@/lib/core/billing/money";
import { parseApiAmount } from "@/lib/core/input/typed-amount";
import { Problem } from "../problem";

export const amountInput = z.union([z.string(), z.number()]).nullish();

export const budgetInput = z.object({
  mode: z.enum(BUDGET_MODES),
  capDkk: amountInput,
  thisMonthOnly: z.boolean().optional(),
});

export type AmountInput = z.infer<typeof amountInput>;
export type BudgetInput = z.infer<typeof budgetInput>;

export function readAmount(field: string, input: AmountInput): Micros {
  const amount = parseApiAmount(String(input ?? ""));
  if ("problem" in amount) throw new Problem(400, `amount_${amount.problem}`, { field });
  return amount.micros;
}

export const readBudget = ({ mode, capDkk }: BudgetInput): Budget =>
  mode === "cap_dkk" ? { mode, capMicros: readAmount("capDkk", capDkk) } : { mode };
