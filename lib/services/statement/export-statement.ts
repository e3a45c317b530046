import type { Language } from "@/lib/core/language";
import { TRANSLATORS } from "@/lib/i18n/translators";
import { toCsv, type Cell } from "./csv";
import type { MonthStatement } from "./get-statement";
import { statementRows } from "./statement-rows";

export function exportStatement(statement: MonthStatement, language: Language): string {
  const t = TRANSLATORS[language];
  const { items, totals, notes } = statementRows(statement, language);
  const columns = ["month", "item", "amount", "calls", "overageCalls"] as const;
  const rows = [...items, ...totals].map(({ label, micros, calls, overageCalls }): Cell[] => [
    statement.month,
    label,
    micros === null ? null : { micros },
    calls ?? null,
    overageCalls ?? null,
  ]);
  const head = columns.map((column) => t(`statement.columns.${column}`));
  return toCsv([head, ...rows, ...notes.map((note) => [null, note, null, null, null])], language);
}
