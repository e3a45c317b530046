import type { Budget } from "@/lib/core/billing/budget";
import { exactDkk } from "@/lib/core/billing/money";

export interface BudgetChoice {
  mode: Budget["mode"];
  capDkk: string | null;
}

/** The answer of `GET /api/accounts/{id}/budget`: the standing budget, and what goes with it. */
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

export const choiceOf = (budget: Budget): BudgetChoice => ({
  mode: budget.mode,
  capDkk: budget.mode === "cap_dkk" ? exactDkk(budget.capMicros) : null,
});
