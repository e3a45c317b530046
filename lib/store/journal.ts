import type { Channel } from "@/lib/core/billing/plans";
import { issueTicket } from "@/lib/core/ledger/admission";
import { copyBook } from "@/lib/core/ledger/book";
import { UsageDelta, type Call } from "@/lib/core/ledger/usage-delta";
import type { Month } from "@/lib/core/periods";
import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import { readBook, writeBook } from "./books";
import type { JournalEntry } from "./generated/sqlite/client";
import type { Sql } from "./sql";
import { addDelta } from "./usage-deltas";

type Line = [integrationId: string, keyId: string, channel: Channel, endpoint: EndpointGroup];

export async function addToJournal(
  sql: Sql,
  accountId: string,
  entry: { version: number; month: Month; admittedMs: number; calls: Call[] },
): Promise<void> {
  const lines = entry.calls.map(
    (it) => `${it.integrationId} ${it.keyId} ${it.channel} ${it.endpoint}`,
  );
  await sql(
    `INSERT INTO "JournalEntry" ("accountId", "version", "month", "admittedMs", "calls") VALUES (?, ?, ?, ?, ?)`,
    [accountId, entry.version, entry.month, entry.admittedMs, lines.join("\n")],
  );
}

const EMPTY = `DELETE FROM "JournalEntry" WHERE "accountId" = ?`;

export async function emptyJournal(sql: Sql, accountId: string): Promise<void> {
  await sql(EMPTY, [accountId]);
}

/** Counts the journal's calls again in the order of their admission, this time in the rows. */
export async function foldJournal(sql: Sql, accountId: string): Promise<void> {
  const entries = await sql<JournalEntry>(`${EMPTY} RETURNING *`, [accountId]);
  entries.sort((a, b) => Number(a.version) - Number(b.version));
  const delta = new UsageDelta();
  for (const month of new Set(entries.map((entry) => entry.month))) {
    const before = await readBook(sql, accountId, month);
    const book = copyBook(before);
    for (const { admittedMs, calls } of entries.filter((entry) => entry.month === month)) {
      for (const line of calls.split("\n")) {
        const [integrationId, keyId, channel, endpoint] = line.split(" ") as Line;
        const call = { integrationId, keyId, channel, endpoint, isKeyCheck: false };
        delta.count(call, issueTicket(book, call, Number(admittedMs)), 1);
      }
    }
    await writeBook(sql, accountId, before, book);
  }
  await addDelta(sql, accountId, delta);
}
