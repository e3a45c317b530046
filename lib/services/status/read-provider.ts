import { incidentsIn, providerStatusOf, wellSince } from "@/lib/core/health/provider";
import { minuteOf } from "@/lib/core/periods";
import { STEPS } from "@/lib/core/usage/activity";
import type { Runtime } from "@/lib/runtime/current";

/**
 * How the provider is doing for an account's calls, up to the moment. `current` are the incidents
 * that the latest minutes show, oldest first, and `recorded` the `most` newest that a job has stored.
 */
export async function readProvider({ clock, store }: Runtime, accountId: string, most = 1) {
  const nowMs = clock();
  const recorded = await store.incidents.latest(accountId, most);
  const minutes = await store.incidents.minutes(
    accountId,
    minuteOf(nowMs - STEPS.minute.keptMs),
    minuteOf(nowMs),
  );
  const current = incidentsIn(minutes, recorded[0], nowMs);
  const status = providerStatusOf(minutes, current.at(-1) ?? recorded[0], nowMs);
  return { status, current, recorded, isGoingWell: wellSince(minutes) !== undefined };
}
