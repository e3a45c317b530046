import { copyBook, type Book } from "@/lib/core/ledger/book";
import type { Month } from "@/lib/core/periods";
import { readBook, writeBook } from "./books";
import { sqlOf, type Database, type Transaction } from "./database";
import { foldJournal } from "./journal";
import { foldJournals, ledgerTransactions, lock } from "./locked-ledger";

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

/** False if the account is gone. Its books and usage rows are then whole until the commit. */
export async function lockLedger(tx: Transaction, accountId: string): Promise<boolean> {
  const version = await lock(sqlOf(tx), accountId);
  await foldJournal(sqlOf(tx), accountId);
  return version !== undefined;
}

export async function noteChange(tx: Transaction, accountId: string, by: Author, note: ChangeNote) {
  const [at, detail] = [new Date(by.atMs), JSON.stringify(note.detail)];
  await tx.change.create({ data: { accountId, at, userEmail: by.email, kind: note.kind, detail } });
}

export const ledgerStore = (db: Database) => ({
  read: (accountId: string, month: Month) => readBook(db.readSql, accountId, month),

  transact: ledgerTransactions(db),
  foldJournals: () => foldJournals(db),

  /** An owner's change to the budget or the terms. It holds from the next call, on any replica. */
  edit: (accountId: string, month: Month, by: Author, change: (book: Book) => ChangeNote | null) =>
    db.write(async (tx) => {
      await lockLedger(tx, accountId);
      const before = await readBook(sqlOf(tx), accountId, month);
      const after = copyBook(before);
      const note = change(after);
      await writeBook(sqlOf(tx), accountId, before, after);
      if (note) await noteChange(tx, accountId, by, note);
      return after;
    }),
});
