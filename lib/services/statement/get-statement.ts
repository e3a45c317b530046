import { daysOfMonth, monthOf, monthOfDay, type Month } from "@/lib/core/periods";
import { statementOf, type Statement, type UsageLine } from "@/lib/core/billing/statement";
import type { PlanName } from "@/lib/core/billing/plans";
import { isPlanKnown } from "@/lib/core/billing/terms";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "../problem";

export interface MonthStatement extends Statement {
  month: Month;
  firstMonth: Month;
  thisMonth: Month;
  simulated: boolean;
  /** Null if no reply or owner had named it, and the fee is then unknown too. */
  plan: PlanName | null;
  /** `name` is null for outside calls. */
  lines: (UsageLine & { name: string | null })[];
}

export async function getStatement(
  { clock, gateway, store }: Runtime,
  { id: accountId, isDemo }: { id: string; isDemo: boolean },
  asked?: Month,
): Promise<MonthStatement> {
  await gateway.flush(accountId);
  const thisMonth = monthOf(clock());
  const month = asked ?? thisMonth;
  const firstDay = await store.usage.firstDay(accountId);
  const firstMonth = firstDay ? monthOfDay(firstDay) : thisMonth;
  if (month < firstMonth || month > thisMonth) {
    throw new Problem(404, "no_statement", { field: "month", values: { firstMonth, thisMonth } });
  }

  const [book, uses, integrations] = await Promise.all([
    store.ledger.read(accountId, month),
    store.demand.sums(accountId, daysOfMonth(month), ["integrationId", "keyId", "channel"]),
    store.integrations.list(accountId),
  ]);
  const names = new Map<string | null, string>(integrations.map(({ id, name }) => [id, name]));
  const statement = statementOf(book, uses);
  return {
    ...statement,
    month,
    firstMonth,
    thisMonth,
    simulated: isDemo,
    plan: isPlanKnown(book.terms) ? book.terms.plan : null,
    lines: statement.lines.map((line) => ({
      ...line,
      name: names.get(line.integrationId) ?? null,
    })),
  };
}
