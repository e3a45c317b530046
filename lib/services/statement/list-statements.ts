import { statementOf, type ListedStatement } from "@/lib/core/billing/statement";
import { isPlanKnown } from "@/lib/core/billing/terms";
import { monthOf, monthOfDay, monthsBack } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";

const MONTHS_LISTED = 6;

/** The latest months, this one first. */
export async function listStatements(
  { clock, store }: Runtime,
  accountId: string,
): Promise<ListedStatement[]> {
  const thisMonth = monthOf(clock());
  const firstDay = await store.usage.firstDay(accountId);
  const months = monthsBack(thisMonth, firstDay ? monthOfDay(firstDay) : thisMonth);
  return Promise.all(
    months.slice(0, MONTHS_LISTED).map(async (month) => {
      if (month === thisMonth) return { month, running: true, totals: null };
      const book = await store.ledger.read(accountId, month);
      // Who made the calls decides the lines, and not their sum.
      const { subtotalMicros, totalMicros, atLeast } = statementOf(book, []);
      const totals = isPlanKnown(book.terms) ? { subtotalMicros, totalMicros, atLeast } : null;
      return { month, running: false, totals };
    }),
  );
}
