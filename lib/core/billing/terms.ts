import type { Micros } from "./money";
import { LISTED_PRICE_MICROS, PLANS, type Channel, type PlanName } from "./plans";

/** The plan and prices that hold for one month of one account. */
export interface Terms {
  plan: PlanName;
  /** Goes up with each change of plan, so that a reply from before the change is known as stale. */
  planRevision: number;
  /** Quotas as the provider's headers gave them, or null until a reply has. */
  apiQuota: number | null;
  mcpQuota: number | null;
  testQuota: number | null;
  feeMicros: Micros;
  apiPriceMicros: Micros;
  mcpPriceMicros: Micros;
  /** A DKK cap that stands in for the account's own budget until the month ends. */
  raisedCapMicros: Micros | null;
  /** The owner's figure for the month's overage, less ours at the time. */
  overageOffsetMicros: Micros;
}

export type Prices = Pick<Terms, "feeMicros" | "apiPriceMicros" | "mcpPriceMicros">;

export const QUOTA_FIELD = { api: "apiQuota", mcp: "mcpQuota", test: "testQuota" } as const;

export const listedPrices = (plan: PlanName): Prices => ({
  feeMicros: PLANS[plan].feeMicros,
  apiPriceMicros: LISTED_PRICE_MICROS.api,
  mcpPriceMicros: LISTED_PRICE_MICROS.mcp,
});

export const listedTerms = (plan: PlanName): Terms => ({
  plan,
  planRevision: 0,
  apiQuota: null,
  mcpQuota: null,
  testQuota: null,
  ...listedPrices(plan),
  raisedCapMicros: null,
  overageOffsetMicros: 0,
});

/** A month opens on the terms of the last one, without what held for that month alone. */
export const openingTerms = (last: Terms = listedTerms("hobby")): Terms => ({
  ...last,
  raisedCapMicros: null,
  overageOffsetMicros: 0,
});

/** For "what if": the account's own terms on its own plan, and the listed ones on any other. */
export const termsOn = (plan: PlanName, own: Terms): Terms =>
  plan === own.plan ? openingTerms(own) : listedTerms(plan);

/** False while the plan is only a default, before any reply or the owner has named it. */
export const isPlanKnown = (terms: Terms): boolean =>
  terms.apiQuota !== null || terms.planRevision > 0;

export const quotaOf = (terms: Terms, channel: Channel): number =>
  terms[QUOTA_FIELD[channel]] ?? PLANS[terms.plan].quota[channel];

/** What one call past the quota costs, where such calls are billed. */
export const priceOf = (terms: Terms, channel: Channel): Micros =>
  channel === "mcp" ? terms.mcpPriceMicros : terms.apiPriceMicros;
