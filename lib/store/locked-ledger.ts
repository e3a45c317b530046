import type { Book } from "@/lib/core/ledger/book";
import type { Call, UsageDelta } from "@/lib/core/ledger/usage-delta";
import type { Month } from "@/lib/core/periods";
import { readBook, writeBook } from "./books";
import { addToJournal, emptyJournal, foldJournal } from "./journal";
import { reportRows } from "./report-rows";
import type { Connection, Sql } from "./sql";
import { addDelta } from "./usage-deltas";

/**
 * Makes the account's other writers wait until the transaction ends, on every replica. Returns
 * the ledger's new version, or nothing if the account is gone or is being erased.
 */
export async function lock(sql: Sql, accountId: string): Promise<number | undefined> {
  const [row] = await sql<{ ledgerVersion: number }>(
    `UPDATE "Account" SET "ledgerVersion" = "ledgerVersion" + 1 WHERE "id" = ? AND "deletedAt" IS NULL RETURNING "ledgerVersion"`,
    [accountId],
  );
  return row && Number(row.ledgerVersion);
}

const lockedLedger = (sql: Sql, accountId: string, version: number) => ({
  version,
  ...reportRows(sql, accountId),
  foldJournal: () => foldJournal(sql, accountId),
  addToJournal: (month: Month, admittedMs: number, calls: Call[]) =>
    addToJournal(sql, accountId, { version, month, admittedMs, calls }),
  emptyJournal: () => emptyJournal(sql, accountId),
  readBook: (month: Month) => readBook(sql, accountId, month),
  writeBook: (before: Book, after: Book) => writeBook(sql, accountId, before, after),
  addDelta: (delta: UsageDelta) => addDelta(sql, accountId, delta),
});

/** Returns a function that runs `work` as an account's only writer, unless the account is gone. */
export const ledgerTransactions =
  (db: Connection) =>
  (accountId: string, work: (ledger: ReturnType<typeof lockedLedger>) => Promise<void>) =>
    db.writeSql(async (sql) => {
      const version = await lock(sql, accountId);
      if (version !== undefined) await work(lockedLedger(sql, accountId, version));
    });

/** A process that was killed may have left calls in the journal, where no page would show them. */
export async function foldJournals(db: Connection): Promise<void> {
  const rows = await db.readSql<{ accountId: string }>(
    `SELECT DISTINCT "accountId" FROM "JournalEntry"`,
    [],
  );
  for (const { accountId } of rows)
    await ledgerTransactions(db)(accountId, (ledger) => ledger.foldJournal());
}
