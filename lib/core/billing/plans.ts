import { microsOf, type Micros } from "./money";

export const PLAN_NAMES = ["hobby", "basis", "pro", "enterprise"] as const;
export type PlanName = (typeof PLAN_NAMES)[number];

/** The provider keeps a monthly counter for each: live keys, its MCP server, and test keys. */
export const CHANNELS = ["api", "mcp", "test"] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Plan {
  /** Calls a month. */
  quota: Record<Channel, number>;
  /** Calls a minute, or Infinity. */
  minuteLimit: number;
  feeMicros: Micros;
  /** Calls past the quota cost money. Where they do not, the provider refuses them. */
  billed: boolean;
  /** All of the account's keys draw on one counter. Assumed: so do their MCP calls. */
  shared: boolean;
}

/** What one of the provider's monthly counters allows. */
export interface Quota {
  plan: PlanName;
  calls: number;
}

/** The provider's list, without VAT. Its headers and the owner's corrections overrule it. */
export const PLANS: Record<PlanName, Plan> = {
  hobby: {
    ...plan({ api: 2_000, mcp: 250, minuteLimit: 360, fee: "0" }),
    billed: false,
    shared: true,
  },
  basis: plan({ api: 60_000, mcp: 5_000, minuteLimit: 1_700, fee: "89" }),
  pro: plan({ api: 350_000, mcp: 25_000, minuteLimit: 7_000, fee: "279" }),
  enterprise: plan({ api: 2_500_000, mcp: 200_000, minuteLimit: Infinity, fee: "499" }),
};

export const LISTED_PRICE_MICROS = { api: microsOf("0", "001"), mcp: microsOf("0", "05") };

/** The discount on the fee for paying a year at a time. */
export const YEARLY_DISCOUNT_PERCENT = 20;

function plan(row: { api: number; mcp: number; minuteLimit: number; fee: string }): Plan {
  const quota = { api: row.api, mcp: row.mcp, test: 2_000 };
  return {
    quota,
    minuteLimit: row.minuteLimit,
    feeMicros: microsOf(row.fee),
    billed: true,
    shared: false,
  };
}

/** Test keys run on Hobby's rules, whatever the account pays for. */
export const planFor = (plan: PlanName, channel: Channel): PlanName =>
  channel === "test" ? "hobby" : plan;

export const isBilled = (plan: PlanName, channel: Channel): boolean =>
  PLANS[planFor(plan, channel)].billed;

export const isShared = (plan: PlanName, channel: Channel): boolean =>
  PLANS[planFor(plan, channel)].shared;

/** Names the bucket that a key's calls go to. It is steady for as long as the plan is. */
export const bucketIdOf = (plan: PlanName, channel: Channel, keyId: string): string =>
  isShared(plan, channel) ? channel : `${channel}:${keyId}`;

/** Assumed: the minute limit follows the API counter, also for the MCP server's calls. */
export const minuteChannelOf = (channel: Channel): Channel => (channel === "mcp" ? "api" : channel);

/** Where a free quota's 20 % of grace ends. */
export const graceLimitOf = (quota: number): number => quota + Math.floor(quota / 5);

/** Assumed: the MCP quota has no grace. */
export const hasGrace = (plan: PlanName, channel: Channel): boolean =>
  !isBilled(plan, channel) && channel !== "mcp";

/** A quota that is on no list means a paid plan, since a cap must not be skipped on a guess. */
export function planWithLimits(apiQuota: number, minuteLimit: number | null): PlanName {
  if (minuteLimit === Infinity || apiQuota >= PLANS.enterprise.quota.api) return "enterprise";
  if (apiQuota >= PLANS.pro.quota.api) return "pro";
  return apiQuota === PLANS.hobby.quota.api ? "hobby" : "basis";
}

/** Where the provider itself stops a counter: never if it is billed, else after any grace. */
export function freeLimitOf({ plan, calls }: Quota, channel: Channel): number {
  if (isBilled(plan, channel)) return Infinity;
  return hasGrace(plan, channel) ? graceLimitOf(calls) : calls;
}

/** The plan whose listed API quota is closest, by ratio. */
export function nearestPlan(apiQuota: number): PlanName {
  const distance = (plan: PlanName) => Math.abs(Math.log(apiQuota / PLANS[plan].quota.api));
  return PLAN_NAMES.reduce((best, plan) => (distance(plan) < distance(best) ? plan : best));
}
