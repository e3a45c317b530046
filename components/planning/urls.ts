import type { Month } from "@/lib/core/periods";

export const forecastUrl = (accountId: string) => `/api/accounts/${accountId}/forecast`;
export const positionUrl = (accountId: string) => `/api/accounts/${accountId}/position`;
export const trafficUrl = (accountId: string, month: Month) =>
  `/api/accounts/${accountId}/traffic?month=${month}`;

/** Forecasts move slowly, and cost more to make than a status. */
export const PLANNING_POLL_MS = 20_000;
