import { isConfirmed, MINUTES_JUDGED, type Incident } from "@/lib/core/health/provider";
import { incidentAlerts } from "@/lib/core/health/traffic-alerts";
import { sum } from "@/lib/core/numbers";
import { minuteOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/create";
import { readProvider } from "@/lib/services/status/read-provider";
import { raiseAlerts } from "./raise-alerts";

/** Records the provider's incidents, and tells of them. Any number of replicas may do so at once. */
export async function watchProvider(runtime: Runtime, accountId: string): Promise<void> {
  const { store, clock } = runtime;
  const { current, recorded } = await readProvider(runtime, accountId);
  for (const seen of current.filter((it) => isConfirmed(it, clock()))) {
    const incident = { ...seen, hurt: await hurtIn(runtime, accountId, seen) };
    // It is recorded as open until its alerts are stored, so that a crash in between loses neither.
    const open = { ...incident, untilMinute: null };
    const isStored = JSON.stringify(open) === JSON.stringify(recorded[0]);
    if (!isStored && !(await store.incidents.save(accountId, open))) return;
    await raiseAlerts(runtime, accountId, incidentAlerts(incident));
    if (incident.untilMinute !== null) await store.incidents.save(accountId, incident);
  }
}

/** A long incident began before the minutes that are judged. Its whole hours are read as hours. */
async function hurtIn({ store, clock }: Runtime, accountId: string, incident: Incident) {
  const { fromMinute: from, untilMinute, hurt } = incident;
  const now = minuteOf(clock());
  if (now - from < MINUTES_JUDGED) return hurt;
  const until = untilMinute ?? now + 1;
  const firstHour = Math.ceil(from / 60);
  const untilHour = Math.max(firstHour, Math.floor(until / 60));
  const parts = await Promise.all([
    store.incidents.hurt(accountId, "minute", from, Math.min(until, firstHour * 60)),
    store.incidents.hurt(accountId, "hour", firstHour, untilHour),
    store.incidents.hurt(accountId, "minute", untilHour * 60, until),
  ]);
  return Math.max(hurt, sum(parts));
}
