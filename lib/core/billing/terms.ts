import type { Micros } from "./money";
import {
  LISTED_PRICE_MICROS,
  planFor,
  PLANS,
  type Channel,
  type PlanName,
  type Quota,
} from "./plans";

export interface Prices {
  feeMicros: Micros;
  apiPriceMicros: Micros;
  mcpPriceMicros: Micros;
}

/** A plan's prices and quotas. A quota is null until a reply or the owner has named one. */
interface PlanTerms extends Prices {
  apiQuota: number | null;
  mcpQuota: number | null;
}

/** Terms that hold for one month only, and are not carried into the next. */
interface MonthTerms {
  /** A DKK cap that stands in for the account's own budget. */
  raisedCapMicros: Micros | null;
  /** The owner's figure for the overage up to a moment, and the plan that it was billed on. */
  correctedMicros: Micros | null;
  correctedPlan: PlanName | null;
  /** Set if our clock runs ahead: when, by our clock, the provider begins this month. */
  beginsAtMs: number | null;
}

/** The plan and prices that hold for one month of one account. */
export interface Terms extends PlanTerms, MonthTerms {
  plan: PlanName;
  /** The owner entered the plan or a quota, and no reply has contradicted it since. */
  stated: boolean;
  testQuota: number | null;
  /** The terms of each plan that the account has left, used again if it goes back to that plan. */
  formerPlans: Readonly<Partial<Record<PlanName, PlanTerms>>>;
}

export const QUOTA_FIELD = { api: "apiQuota", mcp: "mcpQuota", test: "testQuota" } as const;

const NEW_MONTH: MonthTerms = {
  raisedCapMicros: null,
  correctedMicros: null,
  correctedPlan: null,
  beginsAtMs: null,
};

export const listedPrices = (plan: PlanName): Prices => ({
  feeMicros: PLANS[plan].feeMicros,
  apiPriceMicros: LISTED_PRICE_MICROS.api,
  mcpPriceMicros: LISTED_PRICE_MICROS.mcp,
});

const listedPlanTerms = (plan: PlanName): PlanTerms => ({
  apiQuota: null,
  mcpQuota: null,
  ...listedPrices(plan),
});

export const listedTerms = (plan: PlanName): Terms => ({
  plan,
  stated: false,
  testQuota: null,
  formerPlans: {},
  ...listedPlanTerms(plan),
  ...NEW_MONTH,
});

/** A month opens on the terms of the last one, without what held for that month alone. */
export const openingTerms = (last: Terms = listedTerms("hobby")): Terms => ({
  ...last,
  ...NEW_MONTH,
});

/** The account's terms on another plan: those that it last had there, or else the listed ones. */
export function termsOn(plan: PlanName, terms: Terms): Terms {
  if (plan === terms.plan) return { ...terms };
  const { apiQuota, mcpQuota, feeMicros, apiPriceMicros, mcpPriceMicros } = terms;
  const left = { apiQuota, mcpQuota, feeMicros, apiPriceMicros, mcpPriceMicros };
  const { [plan]: entered = listedPlanTerms(plan), ...others } = terms.formerPlans;
  return { ...terms, ...entered, plan, formerPlans: { ...others, [terms.plan]: left } };
}

/** False while the plan is only a default, before any reply or the owner has named it. */
export const isPlanKnown = (terms: Terms): boolean => terms.apiQuota !== null || terms.stated;

/** The quota of the account's plan. A key may have proved another for itself. */
export const accountQuotaOf = (terms: Terms, channel: Channel): Quota => ({
  plan: planFor(terms.plan, channel),
  calls: terms[QUOTA_FIELD[channel]] ?? PLANS[terms.plan].quota[channel],
});

/** What one call past the quota costs, where such calls are billed. */
export const priceOf = (terms: Terms, channel: Channel): Micros =>
  channel === "mcp" ? terms.mcpPriceMicros : terms.apiPriceMicros;
