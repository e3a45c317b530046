import { LIKELY_ZONE } from "@/lib/client/preferences";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { useFormat } from "@/lib/i18n/use-format";

/** It costs more to make than a status. */
const POLL_MS = 2_000;

export function useReview(accountId: string) {
  const viewerZone = useFormat().timeZone;
  const timeZone = useHydrated() ? viewerZone : LIKELY_ZONE;
  return useLiveQuery(api.getReview({ id: accountId }, { timeZone }), POLL_MS);
}
