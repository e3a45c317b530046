import type { IntegrationOptions } from "@/lib/core/account";
import type { Budget } from "@/lib/core/billing/budget";
import type { Terms } from "@/lib/core/billing/terms";
import type { Counter } from "@/lib/core/ledger/counter";
import type { UsageDelta } from "@/lib/core/ledger/usage-delta";
import type { Day, Month } from "@/lib/core/periods";
import { readBook, writeBook } from "./books";
import { PATIENT, sqlOf, type Database, type Transaction } from "./database";
import type { NewKey } from "./integrations";
import { lockLedger } from "./ledger";
import type { NewToken } from "./tokens";
import { addDelta, WHOLE_ACCOUNT } from "./usage-deltas";

/** One integration's busiest minute of a day. */
export interface Peak {
  day: Day;
  integrationId: string;
  minute: number;
  calls: number;
}

/** A made-up past, in the rows that the gateway would have written. */
export interface History {
  delta: UsageDelta;
  peaks: Peak[];
  months: { month: Month; terms: Terms; counters: Counter[] }[];
}

export interface StagedIntegration {
  id: string;
  name: string;
  createdAt: Date;
  key: NewKey & { id: string };
  sealedKey: string;
  tokens: NewToken[];
  options: IntegrationOptions;
}

export interface Staging {
  scenario: string;
  budget: Budget;
  integrations: StagedIntegration[];
  history: History;
}

export const demoStore = (db: Database) => ({
  /** Nothing unless the account exists and is a demo. */
  find: (id: string) =>
    db.read.account.findUnique({ where: { id, isDemo: true }, select: { demoScenario: true } }),

  /** The user's demo account, which is created if there is none. */
  open: (userId: string, name: string, createdAt: Date) =>
    db.write(async (tx) => {
      const select = { id: true, demoScenario: true };
      const where = { isDemo: true, memberships: { some: { userId } } };
      const data = { name, isDemo: true, createdAt, memberships: { create: { userId } } };
      return (await tx.account.findFirst({ where, select })) ?? tx.account.create({ data, select });
    }),

  /** Replaces all usage in one commit. It throws, and changes nothing, on a real account. */
  stage: (accountId: string, { scenario, budget, integrations, history }: Staging) =>
    db.write(async (tx) => {
      await tx.account.update({
        where: { id: accountId, isDemo: true },
        data: { demoScenario: scenario },
      });
      await erase(tx, accountId);
      for (const integration of integrations) await restore(tx, accountId, integration);
      await tx.providerKey.updateMany({
        where: { integration: { accountId } },
        data: { state: "ok" },
      });
      await writeHistory(tx, accountId, history, budget);
    }, PATIENT),

  /** Gives a past to an account that has none, for the benchmark. */
  writeHistory: (accountId: string, history: History) =>
    db.write((tx) => writeHistory(tx, accountId, history), PATIENT),

  /** It throws, and changes nothing, on a real account. */
  remove: (accountId: string) =>
    db.write(async (tx) => {
      await erase(tx, accountId);
      await tx.providerKey.deleteMany({ where: { integration: { accountId } } });
      await tx.account.delete({ where: { id: accountId, isDemo: true } });
    }, PATIENT),
});

async function erase(tx: Transaction, accountId: string) {
  await lockLedger(tx, accountId);
  const where = { accountId };
  // Once its counters are gone, nothing leads to a key that was replaced or removed.
  const keyIds = (await tx.counter.groupBy({ by: ["keyId"], where })).map(({ keyId }) => keyId);
  await tx.providerKey.deleteMany({ where: { id: { in: keyIds }, integration: null } });
  await tx.counter.deleteMany({ where });
  await tx.month.deleteMany({ where });
  await tx.change.deleteMany({ where });
  await tx.alert.deleteMany({ where });
  await tx.signalDay.deleteMany({ where });
  await tx.usageDay.deleteMany({ where });
  await tx.usageMinute.deleteMany({ where });
  await tx.errorDay.deleteMany({ where });
  await tx.busiestMinute.deleteMany({ where });
}

/** Undoes a removal or a revocation. The name, and tokens that the owner issued, are kept. */
async function restore(tx: Transaction, accountId: string, integration: StagedIntegration) {
  const { id, name, createdAt, key, sealedKey, tokens, options } = integration;
  const replaced = { integration: { id }, id: { not: key.id } };
  await tx.providerKey.deleteMany({ where: replaced });
  await tx.providerKey.upsert({ where: { id: key.id }, create: key, update: {} });
  const connection = { keyId: key.id, sealedKey, removedAt: null, ...options };
  await tx.integration.upsert({
    where: { id },
    create: { id, accountId, name, createdAt, ...connection },
    update: { ...connection, cacheEpoch: { increment: 1 } },
  });
  for (const token of tokens) {
    await tx.token.upsert({
      where: { id: token.id },
      create: { ...token, integrationId: id, createdAt },
      update: { revokedAt: null },
    });
  }
}

async function writeHistory(tx: Transaction, accountId: string, history: History, budget?: Budget) {
  await lockLedger(tx, accountId);
  for (const month of history.months) {
    const before = await readBook(sqlOf(tx), accountId, month.month);
    await writeBook(sqlOf(tx), accountId, before, {
      ...before,
      ...month,
      budget: budget ?? before.budget,
    });
  }

  const highest = new Map<Day, Peak>();
  for (const peak of history.peaks.toSorted((a, b) => a.calls - b.calls)) {
    highest.set(peak.day, { ...peak, integrationId: WHOLE_ACCOUNT });
  }
  const peaks = [...history.peaks, ...highest.values()];
  await tx.busiestMinute.createMany({ data: peaks.map((peak) => ({ ...peak, accountId })) });
  await addDelta(sqlOf(tx), accountId, history.delta);
}
