import type { BudgetCode } from "@/lib/core/provider/error-codes";
import { exactDkk, type Micros } from "./money";

export const BUDGET_MODES = ["none", "stop_at_quota", "cap_dkk"] as const;

export type Budget =
  { mode: "none" } | { mode: "stop_at_quota" } | { mode: "cap_dkk"; capMicros: Micros };

/** The provider's reasons for `quota_exceeded`. Forbrug's own refusals use the last two. */
export const STOP_REASONS = ["free_quota", "budget_stop_at_quota", "budget_cap_dkk"] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const stopReasonOf = (budget: Budget): BudgetCode =>
  budget.mode === "cap_dkk" ? "budget_cap_dkk" : "budget_stop_at_quota";

export interface BudgetChoice {
  mode: Budget["mode"];
  capDkk: string | null;
}

export const choiceOf = (budget: Budget): BudgetChoice => ({
  mode: budget.mode,
  capDkk: budget.mode === "cap_dkk" ? exactDkk(budget.capMicros) : null,
});
