import { z } from "zod";
import type { Account, Role } from "@/lib/core/account";
import { PLAN_NAMES, type PlanName } from "@/lib/core/billing/plans";
import type { ScenarioName } from "@/lib/core/demo-scenarios";
import { MAX_CALLS } from "@/lib/core/input/typed-amount";

export interface DemoView {
  scenario: ScenarioName;
  /** For rehearsing a client. It reaches the simulator only, so it can be shown again and again. */
  token: string;
}

export interface AccountList {
  accounts: (Account & { role: Role; alertsSeenAt: string | null })[];
}

const quota = z.int().min(1).max(MAX_CALLS);

export const termsChange = z
  .object({
    plan: z.enum(PLAN_NAMES),
    apiQuota: quota,
    mcpQuota: quota,
    feeDkk: z.string(),
    apiPriceDkk: z.string(),
    mcpPriceDkk: z.string(),
  })
  .partial();

export interface TermsReport {
  plan: PlanName;
  planKnown: boolean;
  apiQuota: { calls: number; fromHeaders: boolean };
  mcpQuota: { calls: number; fromHeaders: boolean };
  feeDkk: string;
  apiPriceDkk: string;
  mcpPriceDkk: string;
}
