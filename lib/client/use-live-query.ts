import { keepPreviousData, useMutationState, useQuery } from "@tanstack/react-query";
import { api } from "./api";

const POLL_MS = 1_000;

/** A server that hangs should look stale too, and must not hold up the next poll for ever. */
const GIVE_UP_MS = 10_000;

/** The key of a change that leaves the page. Polling stops, since what it asks about may be gone. */
export const LEAVING = ["leaving"];

/**
 * Keeps a GET of `url` current while the tab is visible. Its query key is `[url]`, and
 * `<Prefetched>` supplies the first answer. When a refresh fails, `data` stays and `isError` is set.
 */
export function useLiveQuery<Answer>(url: string, everyMs: number | false = POLL_MS) {
  const departures = useMutationState({ filters: { mutationKey: LEAVING } });
  return useQuery({
    enabled: departures.every(({ status }) => status === "error"),
    queryKey: [url],
    queryFn: () => api<Answer>("GET", url, undefined, AbortSignal.timeout(GIVE_UP_MS)),
    staleTime: POLL_MS,
    refetchInterval: everyMs,
    placeholderData: keepPreviousData,
  });
}
