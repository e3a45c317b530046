import type { LedgerStatus } from "./schemas/status";

/** What an owner can change that makes a kept forecast wrong. */
export const forecastTerms = ({ plan, budget, keys, limits, shares }: LedgerStatus) => [
  plan,
  budget?.mode,
  budget?.capDkk,
  keys,
  limits.map((it) => it.limit),
  shares.map((it) => it.percent),
];
