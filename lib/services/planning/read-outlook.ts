import { HISTORY_DAYS, outlookOf, type Past } from "@/lib/core/forecast/outlook";
import { dayOf, daysEnding, monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";

/** This month's book, the demand behind it, and what the connected integrations will add. */
export async function readOutlook({ clock, gateway, store }: Runtime, accountId: string) {
  await gateway.flush(accountId);
  const nowMs = clock();
  const [book, integrations, rows] = await Promise.all([
    store.ledger.read(accountId, monthOf(nowMs)),
    store.integrations.list(accountId),
    store.demand.daily(accountId, daysEnding(dayOf(nowMs), HISTORY_DAYS + 1)),
  ]);

  // An integration's history carries over to the key that it has now.
  const keyIds = new Map(integrations.map(({ id, key }) => [id, key?.kind === "live" && key.id]));
  const pasts = new Map<string, Past>();
  for (const { day, integrationId, channel, calls, stopped } of rows) {
    const keyId = keyIds.get(integrationId);
    if (!keyId || calls + stopped === 0) continue;
    const name = integrationId + channel;
    const past: Past = pasts.get(name) ?? { integrationId, keyId, channel, days: new Map() };
    const known = past.days.get(day) ?? { calls: 0, stopped: false };
    past.days.set(day, { calls: known.calls + calls, stopped: known.stopped || stopped > 0 });
    pasts.set(name, past);
  }
  return { nowMs, book, rows, ...outlookOf([...pasts.values()], nowMs) };
}
