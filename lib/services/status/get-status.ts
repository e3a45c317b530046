import { budgetOf, counterOf, limitOf, overageOf, type Book } from "@/lib/core/ledger/book";
import { bucketStatuses, type BucketStatus } from "@/lib/core/ledger/bucket-status";
import { usedOf } from "@/lib/core/ledger/counter";
import { dkkText } from "@/lib/core/billing/money";
import { daysOfMonth, monthEndMs, monthOf, type Month } from "@/lib/core/periods";
import { bucketIdOf, isBilled } from "@/lib/core/billing/plans";
import { channelOf } from "@/lib/core/provider/provider-key";
import { isPlanKnown, priceOf } from "@/lib/core/billing/terms";
import type { Runtime } from "@/lib/runtime/current";
import type { AccountStatus, BudgetInForce } from "./account-status";

/** Overage is priced in thousandths of a krone. */
const OVERAGE_DECIMALS = 3;

/** Where the account stands this month, or where it ended in an earlier one. */
export async function getStatus(
  { clock, gateway, store }: Runtime,
  accountId: string,
  earlier?: Month,
): Promise<AccountStatus> {
  await gateway.flush(accountId);
  const nowMs = clock();
  const closed = earlier !== undefined && earlier < monthOf(nowMs);
  const month = closed ? earlier : monthOf(nowMs);
  const [book, integrations] = await Promise.all([
    store.ledger.read(accountId, month),
    store.integrations.list(accountId),
  ]);
  const connected = integrations.flatMap(({ id, name, key }) => (key ? [{ id, name, key }] : []));

  // A key that was turned down at its check leaves an empty counter behind.
  book.counters = book.counters.filter(
    (counter) => usedOf(counter) !== 0 || connected.some(({ key }) => key.id === counter.keyId),
  );
  if (closed) {
    // Today's cap says nothing of a month that has ended.
    book.budget = { mode: "none" };
    book.terms.raisedCapMicros = null;
  } else {
    for (const { key } of connected) counterOf(book, key.id, channelOf(key.kind, undefined));
  }

  const connectedKeyIds = new Set(connected.map(({ key }) => key.id));
  const retiredKeyIds = book.counters
    .map(({ keyId }) => keyId)
    .filter((keyId) => !connectedKeyIds.has(keyId));
  const users = [
    ...connected.map(({ id, key }) => ({ keyId: key.id, integrationId: id })),
    ...(await store.usage.usersOfKeys(accountId, daysOfMonth(month), retiredKeyIds)),
  ];

  const buckets = bucketStatuses(book, nowMs).map((bucket) => {
    const own = users.filter(({ keyId }) => bucket.keyIds.includes(keyId));
    const ids = new Set(own.map(({ integrationId }) => integrationId));
    return {
      ...figuresOf(book, bucket),
      ...(closed ? { minuteLimit: null, minuteRemaining: null } : headroomOf(bucket)),
      integrations: integrations
        .filter(({ id }) => ids.has(id))
        .map(({ id, name }) => ({ id, name })),
      connected: bucket.keyIds.some((keyId) => connectedKeyIds.has(keyId)),
    };
  });

  return {
    month,
    closed,
    now: new Date(nowMs).toISOString(),
    resetsAt: new Date(monthEndMs(month)).toISOString(),
    plan: book.terms.plan,
    planKnown: isPlanKnown(book.terms),
    overageDkk: dkkText(overageOf(book), OVERAGE_DECIMALS),
    overageAtLeast: buckets.some(({ atLeast }) => atLeast),
    budget: closed ? null : budgetInForceOf(book),
    buckets,
    limits: connected.flatMap(({ id, name }) => {
      const own = !closed && limitOf(book, id);
      return own ? [{ ...own, name }] : [];
    }),
    keys: connected.map(({ id: integrationId, name, key: { id, kind, lastFour, state } }) => ({
      id,
      integrationId,
      name,
      kind,
      lastFour,
      state,
    })),
  };
}

function figuresOf({ terms }: Book, bucket: BucketStatus) {
  const { keyIds, overageCalls, allowance, minute, ...figures } = bucket;
  const { channel } = bucket;
  const billed = isBilled(terms.plan, channel);
  return {
    id: bucketIdOf(terms.plan, channel, keyIds.join()),
    ...figures,
    billed,
    overageDkk: dkkText(overageCalls * priceOf(terms, channel), OVERAGE_DECIMALS),
    callsUntilCap: allowance === Infinity ? null : allowance,
  };
}

const headroomOf = ({ minute }: BucketStatus) =>
  minute.limit === Infinity
    ? ({ minuteLimit: "unlimited", minuteRemaining: "unlimited" } as const)
    : { minuteLimit: minute.limit, minuteRemaining: minute.remaining };

function budgetInForceOf(book: Book): BudgetInForce {
  const budget = budgetOf(book);
  const raised = book.terms.raisedCapMicros !== null;
  if (budget.mode !== "cap_dkk") return { mode: budget.mode, capDkk: null, leftDkk: null, raised };
  return {
    mode: budget.mode,
    capDkk: dkkText(budget.capMicros, 2, OVERAGE_DECIMALS),
    leftDkk: dkkText(Math.max(0, budget.capMicros - overageOf(book)), OVERAGE_DECIMALS),
    raised,
  };
}
