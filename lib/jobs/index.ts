import {
  RECURRING_KEY_ALERTS,
  RECURRING_TRAFFIC_ALERTS,
  type AlertType,
} from "@/lib/core/alerts/alert";
import { MINUTE_MS, minuteOf } from "@/lib/core/periods";
import { deliverDue } from "@/lib/services/alerts/deliver";
import { watchForecast, watchStatus, watchTraffic } from "@/lib/services/alerts/watch";
import type { Job } from "./schedule";

export const PRUNE: Job = {
  name: "prune",
  everyMs: 15 * MINUTE_MS,
  run: ({ store, clock }) => store.housekeeping.prune(clock()),
};

/** Looks at each account whose ledger has moved since this process last did. */
function watchLedgers(): Job {
  const seen = new Map<string, bigint>();
  return {
    name: "watch",
    everyMs: 1_000,
    unclaimed: true,
    async run(runtime) {
      for (const { id, ledgerVersion } of await runtime.store.accounts.versions()) {
        if (seen.get(id) === ledgerVersion) continue;
        await watchStatus(runtime, id);
        seen.set(id, ledgerVersion);
      }
    },
  };
}

/** A spell can only be seen to end if the account is looked at after its traffic has stopped. */
const watching = (
  name: string,
  minutes: number,
  watch: typeof watchStatus,
  recurring: AlertType[] = [],
): Job => ({
  name,
  everyMs: minutes * MINUTE_MS,
  async run(runtime) {
    const since = minuteOf(runtime.clock()) - minutes - 1;
    for (const id of await runtime.store.accounts.toWatch(since, recurring))
      await watch(runtime, id);
  },
});

/** One process's background work. */
export const createJobs = (): Job[] => [
  PRUNE,
  watchLedgers(),
  watching("keys", 5, watchStatus, RECURRING_KEY_ALERTS),
  watching("traffic", 1, watchTraffic, RECURRING_TRAFFIC_ALERTS),
  watching("forecast", 60, watchForecast),
  { name: "outbox", everyMs: 1_000, unclaimed: true, overlaps: true, run: deliverDue },
];
