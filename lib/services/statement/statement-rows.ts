import type { Language } from "@/lib/core/language";
import { VAT_PERCENT, type Micros } from "@/lib/core/billing/money";
import { KEY_CHECKS } from "@/lib/core/usage/key-checks";
import { TRANSLATORS } from "@/lib/i18n/translators";
import type { MonthStatement } from "./get-statement";

export interface StatementRow {
  label: string;
  /** Null is unknown. */
  micros: Micros | null;
  calls?: number;
  overageCalls?: number;
  unitPriceMicros?: Micros;
}

/** The statement in words. The page and the export print the same rows. */
export function statementRows(statement: MonthStatement, language: Language) {
  const t = TRANSLATORS[language];
  const { plan, correctionMicros } = statement;
  const known = (micros: Micros) => (plan ? micros : null);

  const items: StatementRow[] = [
    {
      label: plan ? t("statement.fee", { plan: t(`common.plans.${plan}`) }) : t("statement.noPlan"),
      micros: known(statement.feeMicros),
    },
    ...statement.lines.map(
      ({ integrationId, name, channel, amountMicros, calls, overageCalls, unitPriceMicros }) => ({
        label: t(`statement.line.${channel}`, {
          name:
            integrationId === KEY_CHECKS
              ? t("statement.keyChecks")
              : (name ?? t("statement.outside")),
        }),
        micros: amountMicros,
        calls,
        overageCalls,
        unitPriceMicros: unitPriceMicros ?? undefined,
      }),
    ),
  ];
  if (correctionMicros) items.push({ label: t("statement.correction"), micros: correctionMicros });

  const totals: StatementRow[] = [
    { label: t("statement.subtotal"), micros: known(statement.subtotalMicros) },
    { label: t("statement.vat", { percent: VAT_PERCENT }), micros: known(statement.vatMicros) },
    { label: t("statement.total"), micros: known(statement.totalMicros) },
  ];
  const notes = [
    statement.simulated && t("statement.notes.simulated"),
    statement.month === statement.thisMonth && t("statement.notes.running"),
    statement.lines.some(({ integrationId }) => integrationId === null) &&
      t("statement.notes.outside"),
    statement.atLeast && t("statement.notes.atLeast"),
    t("statement.notes.invoice"),
  ];
  return { items, totals, notes: notes.filter((note) => note !== false) };
}
