export type Plan = "hobby" | "basis" | "pro" | "enterprise";
export type Channel = "api" | "mcp";

export interface Limits {
  apiQuota: number;
  mcpQuota: number;
  /** `Infinity` for none. */
  minuteLimit: number;
}

/** Written out apart from lib/core on purpose: a mistake there must not be mirrored here. */
export const LIMITS: Record<Plan, Limits> = {
  hobby: { apiQuota: 2_000, mcpQuota: 250, minuteLimit: 360 },
  basis: { apiQuota: 60_000, mcpQuota: 5_000, minuteLimit: 1_700 },
  pro: { apiQuota: 350_000, mcpQuota: 25_000, minuteLimit: 7_000 },
  enterprise: { apiQuota: 2_500_000, mcpQuota: 200_000, minuteLimit: Infinity },
};

export const PRICE_MILLI_DKK: Record<Channel, number> = { api: 1, mcp: 50 };
export const GRACE_PERCENT = 20;
export const VISITOR_MINUTE_LIMIT = 120;

export type Cap =
  { mode: "none" } | { mode: "stop_at_quota" } | { mode: "cap_dkk"; capDkk: number };
