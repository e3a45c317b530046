import type { UsageFilter } from "@/lib/contracts/schemas/filter";
import { INTEGRATION_ID } from "@/lib/core/account";
import { isMonth, type Month } from "@/lib/core/periods";
import { ENDPOINT_GROUPS } from "@/lib/core/provider/endpoints";

/** The filter in a page's address. What makes no sense is left out, so any link shows a page. */
export function filterOf(search: Pick<URLSearchParams, "get">, thisMonth: Month): UsageFilter {
  const month = search.get("month") ?? "";
  return {
    month: !isMonth(month) ? undefined : month > thisMonth ? thisMonth : month,
    ...sliceOf(search),
  };
}

export const sliceOf = (search: Pick<URLSearchParams, "get">) => ({
  integration: INTEGRATION_ID.exec(search.get("integration") ?? "")?.[0],
  endpoint: ENDPOINT_GROUPS.find((group) => group === search.get("endpoint")),
});
