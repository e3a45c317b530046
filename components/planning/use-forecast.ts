import { useEffect, useRef } from "react";
import { PLANNING_POLL_MS, useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { forecastTerms } from "@/lib/contracts/forecast-terms";
import type { AccountStatus } from "@/lib/contracts/schemas/status";

/** Asks again at once when the status shows a change that was made elsewhere, such as a new cap. */
export function useForecast(accountId: string, status?: AccountStatus) {
  const { data, refetch } = useLiveQuery(api.getForecast({ id: accountId }), PLANNING_POLL_MS);
  const terms = status && JSON.stringify(forecastTerms(status));
  const lastTerms = useRef(terms);
  useEffect(() => {
    if (terms !== lastTerms.current) void refetch();
    lastTerms.current = terms;
  }, [terms, refetch]);
  return data;
}
