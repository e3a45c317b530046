import { z } from "zod";
import { BUDGET_MODES, type BudgetChoice } from "@/lib/core/billing/budget";
import type { Channel } from "@/lib/core/billing/plans";

/** The standing budget, and what goes with it. */
export interface BudgetView extends BudgetChoice {
  /** The cap that stands in for it until the month ends. */
  raisedCapDkk: string | null;
  feeDkk: string;
  apiPriceDkk: string;
  mcpPriceDkk: string;
  /** Newest first. */
  changes: BudgetChange[];
}

export type BudgetNote =
  | { kind: "budget_set"; detail: BudgetChoice }
  | { kind: "cap_raised"; detail: { capDkk: string; month: string } }
  | { kind: "overage_corrected"; detail: { fromDkk: string; toDkk: string } };

export type BudgetChange = BudgetNote & { id: number; at: string; by: string };

export const amountInput = z.union([z.string(), z.number()]).nullish();

export const budgetInput = z.object({
  mode: z.enum(BUDGET_MODES),
  capDkk: amountInput,
  thisMonthOnly: z.boolean().optional(),
});

export type AmountInput = z.infer<typeof amountInput>;

export type BudgetInput = z.infer<typeof budgetInput>;

export interface BudgetPreview {
  /** Those whose next call the budget would refuse. */
  stops: { integrationId: string; name: string; channel: Channel }[];
}
