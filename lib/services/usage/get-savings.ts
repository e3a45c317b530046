import type { SavingsReport, SavingsQuery } from "@/lib/contracts/schemas/usage";
import { dkkText, type Micros } from "@/lib/core/billing/money";
import { copyBook, counterOf, type Book } from "@/lib/core/ledger/book";
import { addCalls } from "@/lib/core/ledger/count";
import { overageOf } from "@/lib/core/ledger/overage";
import { sum } from "@/lib/core/numbers";
import { addDays, dayOf, daysOfMonth, monthOfDay, monthsBack } from "@/lib/core/periods";
import type { CallSource } from "@/lib/core/planning/room";
import { WASTE_PATTERNS, isFinding, type Signal } from "@/lib/core/usage/signals";
import type { Runtime } from "@/lib/runtime/create";
import type { Store } from "@/lib/store";
import type { Slice } from "@/lib/store/day-sums";
import { rangeOf } from "./range-of";

/** What the cache has saved in a period, and what better clients would have. */
export async function getSavings(
  { clock, store }: Runtime,
  accountId: string,
  filter: SavingsQuery = {},
): Promise<SavingsReport> {
  const today = dayOf(clock());
  const range = rangeOf(filter, today);
  const rows = await pricedSignals(store, accountId, { range, integrationId: filter.integration });
  const calls = await store.usage.by("integrationId", accountId, { range }, today);

  const total = (some: typeof rows) => ({
    count: sum(some.map(({ count }) => count)),
    dkk: dkkText(sum(some.map(({ micros }) => micros))),
  });
  const findings = (await store.integrations.list(accountId))
    .filter(({ key }) => key)
    .flatMap(({ id, name }) => {
      const own = rows.filter(({ integrationId }) => integrationId === id);
      return WASTE_PATTERNS.map((habit) => ({
        habit,
        integrationId: id,
        name,
        ...total(own.filter(({ signal }) => signal === habit)),
      }));
    })
    .filter(({ habit, count, integrationId }) =>
      isFinding(habit, count, calls.get(integrationId)?.calls ?? 0),
    )
    .sort((a, b) => b.count - a.count);
  const totalOf = (wanted: Signal) => total(rows.filter(({ signal }) => signal === wanted));
  return { cache: totalOf("cache_hit"), rescued: totalOf("rescued").count, findings };
}

/** Calls inside a quota cost nothing, so each count is priced against its own month's use. */
async function pricedSignals(store: Store, accountId: string, { range, integrationId }: Slice) {
  const priced = [];
  for (const month of monthsBack(monthOfDay(addDays(range.until, -1)), monthOfDay(range.from))) {
    const days = daysOfMonth(month);
    const [, from = "", until = ""] = [days.from, days.until, range.from, range.until].sort();
    const rows = await store.usage.signals(accountId, { range: { from, until }, integrationId });
    if (rows.length === 0) continue;
    const book = await store.ledger.read(accountId, month);
    priced.push(...rows.map((row) => ({ ...row, micros: worthOf(book, row) })));
  }
  return priced;
}

/** A hit is a call that was spared, and waste is calls that could have been. A refusal is free. */
function worthOf(book: Book, row: CallSource & { signal: string; count: number }): Micros {
  const { integrationId, keyId, channel, signal, count } = row;
  if (signal === "retry_after_stop") return 0;
  const otherwise = copyBook(book);
  // A correction is a fixed amount, which would hide what the calls before it cost.
  otherwise.terms.correctedMicros = null;
  const before = overageOf(otherwise);
  const counter = counterOf(otherwise, keyId, channel);
  addCalls(otherwise, counter, integrationId, signal === "cache_hit" ? count : -count);
  return Math.abs(overageOf(otherwise) - before);
}
