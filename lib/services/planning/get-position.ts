import type { Book } from "@/lib/core/ledger/book";
import { monthOf, monthOfDay, type Month } from "@/lib/core/periods";
import { startOf, type SimulationStart } from "@/lib/core/planning/start";
import type { Runtime } from "@/lib/runtime/current";
import type { Store } from "@/lib/store";

/** The answer of `GET /api/accounts/{id}/position`: what the billing page calculates from. */
export interface AccountPosition extends SimulationStart {
  month: Month;
  firstMonth: Month;
  /** `keyId` is null unless it has a live key. */
  integrations: { id: string; name: string; keyId: string | null }[];
}

/** A book, with the stops that the states of its keys add. */
export async function readStart(store: Store, accountId: string, book: Book) {
  const integrations = await store.integrations.list(accountId);
  return startOf(
    book,
    integrations.flatMap(({ key }) => (key?.kind === "live" ? [key] : [])),
  );
}

export async function getPosition(runtime: Runtime, accountId: string): Promise<AccountPosition> {
  const { clock, store } = runtime;
  const month = monthOf(clock());
  const [book, integrations, firstDay] = await Promise.all([
    store.ledger.read(accountId, month),
    store.integrations.list(accountId),
    store.usage.firstDay(accountId),
  ]);
  return {
    ...(await readStart(store, accountId, book)),
    month,
    firstMonth: firstDay ? monthOfDay(firstDay) : month,
    integrations: integrations.map(({ id, name, key }) => ({
      id,
      name,
      keyId: key?.kind === "live" ? key.id : null,
    })),
  };
}
