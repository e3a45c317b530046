import { limitsOf, type Book } from "@/lib/core/ledger/book";
import { daysOfMonth } from "@/lib/core/periods";
import type { Successors } from "@/lib/core/planning/replay";
import type { Store } from "@/lib/store";

/** A key's check shows whose it was, so this also finds a key that its app never called with. */
export async function readSuccessors(store: Store, accountId: string, book: Book) {
  const retired = book.counters
    .map(({ keyId }) => keyId)
    .filter((keyId) => !book.integrations.some((app) => app.keyId === keyId));
  const users = await store.usage.usersOfKeys(accountId, daysOfMonth(book.month), retired);

  const successors: Successors = {};
  for (const { keyId, integrationId } of users) {
    const app = limitsOf(book, integrationId);
    if (app) successors[keyId] = app.keyId;
  }
  return successors;
}
