import { LRUCache } from "lru-cache";
import { HISTORY_DAYS, forecastStreams, type Past } from "@/lib/core/forecast/streams";
import { dayOf, daysEnding, MINUTE_MS, monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import type { Store } from "@/lib/store";
import { ROWS_WORTH_KEEPING } from "@/lib/store/day-sums";

type Learned = Awaited<ReturnType<typeof learn>>;

/** A large account's takes long enough to hold up calls, and moves little in a minute. */
const kept = new LRUCache<string, Learned>({ max: 20, ttl: MINUTE_MS });

/** This month's book, the demand behind it, and what the connected integrations will add. */
export async function readDemand({ clock, gateway, store }: Runtime, accountId: string) {
  await gateway.flush(accountId);
  const nowMs = clock();
  const book = await store.ledger.read(accountId, monthOf(nowMs));
  // An integration's history carries over to the key that it has now.
  const keyIds = new Map<string, string>();
  for (const { id, key } of await store.integrations.list(accountId))
    if (key?.kind === "live") keyIds.set(id, key.id);

  const name = [accountId, dayOf(nowMs), ...keyIds.values()].join();
  let learned = kept.get(name);
  if (!learned) {
    learned = await learn(store, accountId, keyIds, nowMs);
    if (learned.rows.length >= ROWS_WORTH_KEEPING) kept.set(name, learned);
  }
  return { nowMs, book, ...learned };
}

async function learn(store: Store, accountId: string, keyIds: Map<string, string>, nowMs: number) {
  const rows = await store.demand.daily(accountId, daysEnding(dayOf(nowMs), HISTORY_DAYS + 1));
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
  return { rows, ...forecastStreams([...pasts.values()], nowMs) };
}
