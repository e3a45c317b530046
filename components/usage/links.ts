import { pageUrl } from "@/lib/contracts/pages";
import type { Evidence } from "@/lib/contracts/schemas/review";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { DAY_MS, type Day } from "@/lib/core/periods";

type Slice = Evidence & { endpoint?: string };

export const activityUrl = (accountId: string, { from, to, integration, endpoint, code }: Slice) =>
  pageUrl("activity", accountId, { from, to, integration, endpoint, code });

export const failuresUrl = (accountId: string, slice: Slice) =>
  `${activityUrl(accountId, slice)}#failures`;

export const dayUrl = (accountId: string, { filter }: UsageReport, day: Day) =>
  pageUrl("activity", accountId, {
    day,
    integration: filter.integration,
    endpoint: filter.endpoint,
  });

/** The days and the filter of a report. */
export function sliceOf({ days, filter: { integration, endpoint } }: UsageReport): Slice {
  const startMs = Date.parse(days[0]?.date ?? "");
  const from = new Date(startMs).toISOString();
  const to = new Date(startMs + days.length * DAY_MS).toISOString();
  return { from, to, integration, endpoint };
}
