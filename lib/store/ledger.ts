import { copyBook, type Book } from "@/lib/core/book";
import type { Month } from "@/lib/core/periods";
import type { Tally } from "@/lib/core/tally";
import { readBook, writeBook } from "./books";
import type { Database, Transaction } from "./database";
import { addTally } from "./tallies";

/** Who changed something, for the account's list of changes. */
export interface Author {
  email: string;
  atMs: number;
}

/** What changed. It is stored as JSON beside the change itself, in the same commit. */
export interface ChangeNote {
  kind: string;
  detail: object;
}

/**
 * Makes the account's other writers wait until the transaction ends, on every replica. Returns
 * the ledger's new version, or nothing if the account is gone.
 */
export async function lockLedger(tx: Transaction, accountId: string): Promise<number | undefined> {
  const [row] = await tx.$queryRaw<{ ledgerVersion: bigint }[]>`
    UPDATE "Account" SET "ledgerVersion" = "ledgerVersion" + 1
    WHERE "id" = ${accountId} RETURNING "ledgerVersion"`;
  return row && Number(row.ledgerVersion);
}

export async function noteChange(tx: Transaction, accountId: string, by: Author, note: ChangeNote) {
  const [at, detail] = [new Date(by.atMs), JSON.stringify(note.detail)];
  await tx.change.create({ data: { accountId, at, userEmail: by.email, kind: note.kind, detail } });
}

const lockedLedger = (tx: Transaction, accountId: string, version: number) => ({
  version,
  readBook: (month: Month) => readBook(tx, accountId, month),
  writeBook: (before: Book, after: Book) => writeBook(tx, accountId, before, after),
  addTally: (tally: Tally) => addTally(tx, accountId, tally),
});

export const ledgerStore = (db: Database) => ({
  read: (accountId: string, month: Month) => readBook(db.read, accountId, month),

  /** Runs `work` as the account's only writer. False if the account is gone. */
  transact: (accountId: string, work: (ledger: ReturnType<typeof lockedLedger>) => Promise<void>) =>
    db.write(async (tx) => {
      const version = await lockLedger(tx, accountId);
      if (version !== undefined) await work(lockedLedger(tx, accountId, version));
      return version !== undefined;
    }),

  /** An owner's change to the budget or the terms. It holds from the next call, on any replica. */
  edit: (accountId: string, month: Month, by: Author, change: (book: Book) => ChangeNote | null) =>
    db.write(async (tx) => {
      await lockLedger(tx, accountId);
      const before = await readBook(tx, accountId, month);
      const after = copyBook(before);
      const note = change(after);
      await writeBook(tx, accountId, before, after);
      if (note) await noteChange(tx, accountId, by, note);
      return after;
    }),
});
