import { appOf, counterOf, type App } from "@/lib/core/ledger/book";
import { bucketStatuses } from "@/lib/core/ledger/bucket-status";
import { monthOf, monthOfDay, type Month } from "@/lib/core/periods";
import { positionOf, type Position } from "@/lib/core/planning/position";
import type { Runtime } from "@/lib/runtime/current";

/** The answer of `GET /api/accounts/{id}/position`: what the billing page calculates from. */
export interface AccountPosition extends Position {
  month: Month;
  firstMonth: Month;
  integrations: {
    id: string;
    name: string;
    /** Null unless it has a live key. A null `minuteLimit` is no limit. */
    key: { id: string; minuteLimit: number | null } | null;
    ownRoom?: number;
  }[];
}

const roomOf = (app?: App) =>
  app?.monthlyLimit == null ? undefined : Math.max(0, app.monthlyLimit - app.calls);

export async function getPosition(runtime: Runtime, accountId: string): Promise<AccountPosition> {
  const { clock, gateway, store } = runtime;
  await gateway.flush(accountId);
  const month = monthOf(clock());
  const [book, integrations, firstDay] = await Promise.all([
    store.ledger.read(accountId, month),
    store.integrations.list(accountId),
    store.usage.firstDay(accountId),
  ]);
  for (const { key } of integrations) if (key?.kind === "live") counterOf(book, key.id, "api");
  const buckets = bucketStatuses(book, clock());

  function keyOf(id: string) {
    const limit = buckets.find(({ keyIds }) => keyIds.includes(id))?.minute.limit ?? Infinity;
    return { id, minuteLimit: limit === Infinity ? null : limit };
  }
  return {
    ...positionOf(book),
    month,
    firstMonth: firstDay ? monthOfDay(firstDay) : month,
    integrations: integrations.map(({ id, name, key }) => ({
      id,
      name,
      ownRoom: roomOf(appOf(book, id)),
      key: key?.kind === "live" ? keyOf(key.id) : null,
    })),
  };
}
