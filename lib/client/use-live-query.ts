import {
  keepPreviousData,
  useMutationState,
  useQuery,
  type QueryClient,
} from "@tanstack/react-query";
import type { ApiRequest, RouteName, Answer } from "@/lib/contracts/api";
import { send } from "./api";

const POLL_MS = 1_000;

/** Forecasts move slowly, and cost more to make than a status. */
export const PLANNING_POLL_MS = 20_000;

/** A request that hangs fails after this long, so that the page says it is stale and polls again. */
const GIVE_UP_MS = 10_000;

/** The key of a change that leaves the page. Polling stops, since what it asks about may be gone. */
export const LEAVING = ["leaving"];

/** The last answer that `useLiveQuery` got to this request. */
export const cachedAnswer = <Name extends RouteName>(
  client: QueryClient,
  request: ApiRequest<Name>,
) => client.getQueryData<Answer<Name>>([request.url]);

/**
 * Keeps a request's answer current while the tab is visible. `<Prefetched>` supplies the first one.
 * When a refresh fails, `data` stays and `isError` is set.
 */
export function useLiveQuery<Name extends RouteName>(
  request: ApiRequest<Name>,
  everyMs: number | false = POLL_MS,
) {
  const departures = useMutationState({ filters: { mutationKey: LEAVING } });
  return useQuery({
    enabled: departures.every(({ status }) => status === "error"),
    queryKey: [request.url],
    queryFn: () => send(request, undefined, AbortSignal.timeout(GIVE_UP_MS)),
    staleTime: POLL_MS,
    refetchInterval: everyMs,
    placeholderData: keepPreviousData,
  });
}
