import type { Month } from "@/lib/core/periods";
import type { Sql } from "./sql";

/** All that an account's status follows from, in a form that is cheap to read and to compare. */
export interface LedgerMark {
  /** The budget, alert settings, terms, integrations and keys, and what is known of each counter. */
  state: string;
  /** No bucket's or integration's use moves further than these do together. */
  counts: number[];
}

/** Each statement is prepared once and kept, so the list is padded to a fixed length. */
const IDS_A_STATEMENT = 50;
const IDS = `IN (?${",?".repeat(IDS_A_STATEMENT - 1)})`;

const SETTINGS = `SELECT "id" AS "accountId", "budgetMode", "capMicros", "alertSettings"
  FROM "Account" WHERE "id" ${IDS}`;
const KEYS = `SELECT i."accountId", i."keyId", i."monthlyLimit", i."capSharePercent", k."state"
  FROM "Integration" i JOIN "ProviderKey" k ON k."id" = i."keyId"
  WHERE i."accountId" ${IDS} ORDER BY i."id"`;
const TERMS = `SELECT * FROM "Month" WHERE "accountId" ${IDS} AND "month" = ?`;
const COUNTERS = `SELECT "accountId", "calls", "adjustment", "sharedAdjustment", "keyId", "channel",
    "usedAtCorrection", "quota", "confirmed", "overruled", "atLeast", "providerStop", "minuteLimit"
  FROM "Counter" WHERE "accountId" ${IDS} AND "month" = ? ORDER BY "keyId", "channel"`;

type Row = { accountId: string } & Record<"calls" | "adjustment" | "sharedAdjustment", number>;

/** Four statements for each 50 accounts. */
export async function readMarks(sql: Sql, accountIds: string[], month: Month) {
  const marks = new Map<string, LedgerMark>(
    accountIds.map((id) => [id, { state: month, counts: [] }]),
  );
  for (let start = 0; start < accountIds.length; start += IDS_A_STATEMENT) {
    const ids = Array.from({ length: IDS_A_STATEMENT }, (_, at) => accountIds[start + at] ?? null);
    const states = [
      ...(await sql<{ accountId: string }>(SETTINGS, ids)),
      ...(await sql<{ accountId: string }>(KEYS, ids)),
      ...(await sql<{ accountId: string }>(TERMS, [...ids, month])),
    ];
    for (const row of await sql<Row>(COUNTERS, [...ids, month])) {
      const { calls, adjustment, sharedAdjustment, ...state } = row;
      marks.get(row.accountId)?.counts.push(...[calls, adjustment, sharedAdjustment].map(Number));
      states.push(state);
    }
    for (const row of states) {
      const mark = marks.get(row.accountId);
      if (mark) mark.state += `;${Object.values(row).join()}`;
    }
  }
  return marks;
}
