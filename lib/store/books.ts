import type * as Row from "./generated/sqlite/client";
import type { Budget, StopReason } from "@/lib/core/billing/budget";
import type { Book, IntegrationLimit } from "@/lib/core/ledger/book";
import type { Counter } from "@/lib/core/ledger/counter";
import { daysOfMonth, type Month } from "@/lib/core/periods";
import { listedTerms, openingTerms, type Terms } from "@/lib/core/billing/terms";
import { orNull, type Raw, type Sql } from "./sql";
import { upsertInto } from "./upsert";

const UNLIMITED = -1;

const COUNTER_VALUES = [
  "calls",
  "correction",
  "reported",
  "atLeast",
  "providerStop",
  "admitted",
  "inFlight",
  "inFlightEarlier",
  "lastAdmittedMs",
  "minuteLimit",
  "minuteRemaining",
  "minute",
] as const satisfies (keyof Counter)[];

const TERMS = Object.keys(listedTerms("hobby")) as (keyof Terms)[];

const writeCounters = upsertInto("Counter", "replace", {
  key: ["month", "keyId", "channel"],
  values: [...COUNTER_VALUES],
});
const writeTerms = upsertInto("Month", "replace", { key: ["month"], values: TERMS });

type AccountRow = Pick<Row.Account, "budgetMode" | "capMicros">;

export async function readBook(sql: Sql, accountId: string, month: Month): Promise<Book> {
  // A month has a row only if its terms changed. Until then it runs on the last ones.
  const [row] = await sql<AccountRow & Row.Month>(
    `SELECT a."budgetMode", a."capMicros", m.* FROM "Account" a
    LEFT JOIN "Month" m ON m."accountId" = a."id" AND m."month" <= ?
    WHERE a."id" = ? ORDER BY m."month" DESC LIMIT 1`,
    [month, accountId],
  );
  if (!row) throw new Error("The account is gone.");
  const counters = await sql<Row.Counter>(
    `SELECT * FROM "Counter" WHERE "accountId" = ? AND "month" = ? ORDER BY "keyId"`,
    [accountId, month],
  );
  return {
    month,
    budget: toBudget(row),
    terms: row.month === month ? toTerms(row) : openingTerms(row.month ? toTerms(row) : undefined),
    counters: counters.map(toCounter),
    limits: await readLimits(sql, accountId, month),
  };
}

/** A call's usage row is written in the commit that admits it, so their sum is exact. */
async function readLimits(sql: Sql, accountId: string, month: Month): Promise<IntegrationLimit[]> {
  const { from, until } = daysOfMonth(month);
  const rows = await sql<IntegrationLimit>(
    `SELECT i."id" AS "integrationId", i."monthlyLimit" AS "limit", (
      SELECT SUM(u."calls") FROM "UsageDay" u
      WHERE u."accountId" = i."accountId" AND u."day" >= ? AND u."day" < ? AND u."integrationId" = i."id"
    ) AS "used"
    FROM "Integration" i WHERE i."accountId" = ? AND i."monthlyLimit" IS NOT NULL`,
    [from, until, accountId],
  );
  return rows.map(({ integrationId, limit, used }) => ({
    integrationId,
    limit: Number(limit),
    used: Number(used),
  }));
}

/** Writes what differs between a book as it was read and a changed copy of it. */
export async function writeBook(sql: Sql, accountId: string, before: Book, after: Book) {
  const { month, budget, terms } = after;
  if (budget !== before.budget) {
    const capMicros = budget.mode === "cap_dkk" ? budget.capMicros : null;
    await sql(`UPDATE "Account" SET "budgetMode" = ?, "capMicros" = ? WHERE "id" = ?`, [
      budget.mode,
      capMicros,
      accountId,
    ]);
  }
  if (TERMS.some((field) => terms[field] !== before.terms[field])) {
    await writeTerms(sql, accountId, [{ month, ...terms }]);
  }
  const changed = after.counters.filter((counter, index) =>
    COUNTER_VALUES.some((field) => counter[field] !== before.counters[index]?.[field]),
  );
  const rows = changed.map((counter) => ({
    month,
    ...counter,
    minuteLimit: counter.minuteLimit === Infinity ? UNLIMITED : counter.minuteLimit,
  }));
  await writeCounters(sql, accountId, rows);
}

const toBudget = ({ budgetMode: mode, capMicros }: Raw<AccountRow>): Budget =>
  mode === "cap_dkk" ? { mode, capMicros: Number(capMicros) } : { mode };

const toTerms = (row: Raw<Row.Month>): Terms => ({
  plan: row.plan,
  planRevision: Number(row.planRevision),
  apiQuota: orNull(row.apiQuota),
  mcpQuota: orNull(row.mcpQuota),
  testQuota: orNull(row.testQuota),
  feeMicros: Number(row.feeMicros),
  apiPriceMicros: Number(row.apiPriceMicros),
  mcpPriceMicros: Number(row.mcpPriceMicros),
  raisedCapMicros: orNull(row.raisedCapMicros),
  overageOffsetMicros: Number(row.overageOffsetMicros),
});

const toCounter = (row: Raw<Row.Counter>): Counter => ({
  keyId: row.keyId,
  channel: row.channel,
  calls: Number(row.calls),
  correction: Number(row.correction),
  reported: orNull(row.reported),
  atLeast: Boolean(row.atLeast),
  providerStop: row.providerStop as StopReason | null,
  admitted: Number(row.admitted),
  inFlight: Number(row.inFlight),
  inFlightEarlier: Number(row.inFlightEarlier),
  lastAdmittedMs: Number(row.lastAdmittedMs),
  minuteLimit: Number(row.minuteLimit) === UNLIMITED ? Infinity : orNull(row.minuteLimit),
  minuteRemaining: orNull(row.minuteRemaining),
  minute: orNull(row.minute),
});
