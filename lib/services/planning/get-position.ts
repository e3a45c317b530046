import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import type { Book } from "@/lib/core/ledger/book";
import { dayOf, monthOfDay } from "@/lib/core/periods";
import { startOf } from "@/lib/core/planning/start";
import type { Runtime } from "@/lib/runtime/current";
import type { Store } from "@/lib/store";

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
  const today = dayOf(clock());
  const month = monthOfDay(today);
  const [book, integrations, firstDay] = await Promise.all([
    store.ledger.read(accountId, month),
    store.integrations.list(accountId),
    store.usage.firstDay(accountId),
  ]);
  return {
    ...(await readStart(store, accountId, book)),
    month,
    today,
    firstMonth: firstDay ? monthOfDay(firstDay) : month,
    integrations: integrations.map(({ id, name, key }) => ({
      id,
      name,
      keyId: key?.kind === "live" ? key.id : null,
    })),
  };
}
