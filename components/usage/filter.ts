import { ENDPOINT_GROUPS } from "@/lib/core/provider/endpoints";
import { isMonth, type Month } from "@/lib/core/periods";
import type { UsageFilter } from "@/lib/services/usage/filter-schema";
import { INTEGRATION_ID } from "@/lib/services/usage/integration-id";

/** The filter in a page's address. What makes no sense is left out, so any link shows a page. */
export function filterOf(search: Pick<URLSearchParams, "get">): UsageFilter {
  const month = search.get("month") ?? "";
  return {
    month: isMonth(month) ? month : undefined,
    integration: INTEGRATION_ID.exec(search.get("integration") ?? "")?.[0],
    endpoint: ENDPOINT_GROUPS.find((group) => group === search.get("endpoint")),
  };
}

/** `address` with the filter's parts set, and those that are undefined removed. */
export function withFilter(address: string, filter: UsageFilter): string {
  const [path = "", query] = address.split("?");
  const search = new URLSearchParams(query);
  for (const [name, value] of Object.entries<string | undefined>({ ...filter })) {
    if (value) search.set(name, value);
    else search.delete(name);
  }
  return [path, search.toString()].filter(Boolean).join("?");
}

export const usageUrl = (accountId: string, filter: UsageFilter = {}) =>
  withFilter(`/api/accounts/${accountId}/usage`, filter);

export const statusUrl = (accountId: string, month?: Month) =>
  withFilter(`/api/accounts/${accountId}/status`, { month });

export const savingsUrl = (accountId: string, { month, integration }: UsageFilter) =>
  withFilter(`/api/accounts/${accountId}/savings`, { month, integration });
