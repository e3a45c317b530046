import { copyBook, type Book } from "@/lib/core/ledger/book";
import type { Month } from "@/lib/core/periods";
import type { Tally } from "@/lib/core/ledger/tally";
import { readBook, writeBook } from "./books";
import type { Database, Transaction } from "./database";
import { sqlOf, type Sql } from "./sql";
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
async function lock(sql: Sql, accountId: string): Promise<number | undefined> {
  const [row] = await sql<{ ledgerVersion: number }>(
    `UPDATE "Account" SET "ledgerVersion" = "ledgerVersion" + 1 WHERE "id" = ? RETURNING "ledgerVersion"`,
    [accountId],
  );
  return row && Number(row.ledgerVersion);
}

export const lockLedger = (tx: Transaction, accountId: string) => lock(sqlOf(tx), accountId);

export async function noteChange(tx: Transaction, accountId: string, by: Author, note: ChangeNote) {
  const [at, detail] = [new Date(by.atMs), JSON.stringify(note.detail)];
  await tx.change.create({ data: { accountId, at, userEmail: by.email, kind: note.kind, detail } });
}

const lockedLedger = (sql: Sql, accountId: string, version: number) => ({
  version,
  readBook: (month: Month) => readBook(sql, accountId, month),
  writeBook: (before: Book, after: Book) => writeBook(sql, accountId, before, after),
  addTally: (tally: Tally) => addTally(sql, accountId, tally),
});

export const ledgerStore = (db: Database) => ({
  read: (accountId: string, month: Month) => readBook(db.readSql, accountId, month),

  /** Runs `work` as the account's only writer. False if the account is gone. */
  transact: (accountId: string, work: (ledger: ReturnType<typeof lockedLedger>) => Promise<void>) =>
    db.writeSql(async (sql) => {
      const version = await lock(sql, accountId);
      if (version !== undefined) await work(lockedLedger(sql, accountId, version));
      return version !== undefined;
    }),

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
