import type * as Row from "./generated/sqlite/client";
import { isDeepStrictEqual } from "node:util";
import type { Budget, StopReason } from "@/lib/core/admission";
import type { Book, IntegrationLimit } from "@/lib/core/book";
import type { Counter } from "@/lib/core/counter";
import { daysOfMonth, type Month } from "@/lib/core/periods";
import { openingTerms, type Terms } from "@/lib/core/terms";
import type { Transaction } from "./database";
import { within } from "./day-sums";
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
  "lastAdmittedMs",
  "minuteLimit",
  "minuteRemaining",
  "minute",
] as const satisfies (keyof Counter)[];

const writeCounters = upsertInto("Counter", "replace", {
  key: ["month", "keyId", "channel"],
  values: [...COUNTER_VALUES],
});

export async function readBook(tx: Transaction, accountId: string, month: Month): Promise<Book> {
  const account = await tx.account.findUniqueOrThrow({
    where: { id: accountId },
    select: {
      budgetMode: true,
      capMicros: true,
      // A month has a row only if its terms changed. Until then it runs on the last ones.
      months: { where: { month: { lte: month } }, orderBy: { month: "desc" }, take: 1 },
      counters: { where: { month }, orderBy: { keyId: "asc" } },
      integrations: {
        where: { monthlyLimit: { not: null } },
        select: { id: true, monthlyLimit: true },
      },
    },
  });
  const [last] = account.months;
  return {
    month,
    budget: toBudget(account),
    terms: last?.month === month ? toTerms(last) : openingTerms(last && toTerms(last)),
    counters: account.counters.map(toCounter),
    limits: await readLimits(tx, accountId, month, account.integrations),
  };
}

/** A call's usage row is written in the commit that admits it, so their sum is exact. */
async function readLimits(
  tx: Transaction,
  accountId: string,
  month: Month,
  limited: Pick<Row.Integration, "id" | "monthlyLimit">[],
): Promise<IntegrationLimit[]> {
  if (limited.length === 0) return [];
  const sums = await tx.usageDay.groupBy({
    by: ["integrationId"],
    where: {
      accountId,
      day: within(daysOfMonth(month)),
      integrationId: { in: limited.map(({ id }) => id) },
    },
    _sum: { calls: true },
  });
  return limited.map(({ id, monthlyLimit }) => ({
    integrationId: id,
    limit: monthlyLimit ?? 0,
    used: sums.find(({ integrationId }) => integrationId === id)?._sum.calls ?? 0,
  }));
}

/** Writes what differs between a book as it was read and a changed copy of it. */
export async function writeBook(tx: Transaction, accountId: string, before: Book, after: Book) {
  const { month, budget, terms } = after;
  if (budget !== before.budget) {
    const capMicros = budget.mode === "cap_dkk" ? budget.capMicros : null;
    await tx.account.update({
      where: { id: accountId },
      data: { budgetMode: budget.mode, capMicros },
    });
  }
  if (!isDeepStrictEqual(terms, before.terms)) {
    await tx.month.upsert({
      where: { accountId_month: { accountId, month } },
      create: { accountId, month, ...terms },
      update: terms,
    });
  }
  const changed = after.counters.filter((counter, index) =>
    COUNTER_VALUES.some((field) => counter[field] !== before.counters[index]?.[field]),
  );
  const rows = changed.map((counter) => ({
    ...counter,
    month,
    minuteLimit: counter.minuteLimit === Infinity ? UNLIMITED : counter.minuteLimit,
  }));
  await writeCounters(tx, accountId, rows);
}

function toBudget({
  budgetMode,
  capMicros,
}: Pick<Row.Account, "budgetMode" | "capMicros">): Budget {
  if (budgetMode !== "cap_dkk") return { mode: budgetMode };
  return { mode: budgetMode, capMicros: Number(capMicros) };
}

const toTerms = (row: Row.Month): Terms => ({
  plan: row.plan,
  planRevision: row.planRevision,
  apiQuota: row.apiQuota,
  mcpQuota: row.mcpQuota,
  testQuota: row.testQuota,
  feeMicros: Number(row.feeMicros),
  apiPriceMicros: Number(row.apiPriceMicros),
  mcpPriceMicros: Number(row.mcpPriceMicros),
  raisedCapMicros: row.raisedCapMicros === null ? null : Number(row.raisedCapMicros),
  overageOffsetMicros: Number(row.overageOffsetMicros),
});

const toCounter = (row: Row.Counter): Counter => ({
  keyId: row.keyId,
  channel: row.channel,
  calls: row.calls,
  correction: row.correction,
  reported: row.reported,
  atLeast: row.atLeast,
  providerStop: row.providerStop as StopReason | null,
  admitted: row.admitted,
  inFlight: row.inFlight,
  lastAdmittedMs: Number(row.lastAdmittedMs),
  minuteLimit: row.minuteLimit === UNLIMITED ? Infinity : row.minuteLimit,
  minuteRemaining: row.minuteRemaining,
  minute: row.minute,
});
