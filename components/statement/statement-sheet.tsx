import { useLocale, useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";
import { createFormat } from "@/lib/i18n/format";
import type { MonthStatement } from "@/lib/services/statement/get-statement";
import { statementRows, type StatementRow } from "@/lib/services/statement/statement-rows";

/** A phone has no room for these columns, and shows their figures under the item's name. */
const WIDE_COLUMNS = ["calls", "overageCalls", "unitPrice"] as const;
const WIDE = "max-sm:hidden print:table-cell";

export function StatementSheet({ statement }: { statement: MonthStatement }) {
  const t = useTranslations("statement");
  const language = useLocale();
  const format = createFormat(language);
  const { items, totals, notes } = statementRows(statement, language);
  const title = `${statement.accountName} · ${format.monthTitle(statement.month)}`;

  const figuresOf = ({ calls, overageCalls, unitPriceMicros: price }: StatementRow) => ({
    calls: calls !== undefined && format.count(calls),
    overageCalls: overageCalls !== undefined && format.count(overageCalls),
    unitPrice: price !== undefined && format.exactAmount(price),
  });

  const details = ({ calls, overageCalls = 0, unitPriceMicros: price }: StatementRow) =>
    calls !== undefined && (
      <div className="text-muted mt-0.5 text-[0.8125rem] sm:hidden print:hidden">
        <p>{t("details.calls", { count: calls })}</p>
        {price !== undefined && (
          <p>
            {t("details.overage", {
              count: overageCalls,
              price: format.exactKroner(price),
            })}
          </p>
        )}
      </div>
    );

  const row = (item: StatementRow, index: number) => (
    <tr key={index} className="break-inside-avoid align-baseline">
      <Th scope="row" className="wrap-anywhere">
        {item.label}
        {details(item)}
      </Th>
      {WIDE_COLUMNS.map((column) => (
        <Td key={column} numeric className={WIDE}>
          {figuresOf(item)[column]}
        </Td>
      ))}
      <Td numeric>{item.micros === null ? t("unknown") : format.amount(item.micros)}</Td>
    </tr>
  );

  return (
    <Card
      title={title}
      description={t("period")}
      className="print:border-0 print:shadow-none print:*:p-0"
    >
      <Table label={title}>
        <thead>
          <tr>
            <Th>{t("columns.item")}</Th>
            {WIDE_COLUMNS.map((column) => (
              <Th key={column} numeric className={WIDE}>
                {t(`columns.${column}`)}
              </Th>
            ))}
            <Th numeric>{t("unit")}</Th>
          </tr>
        </thead>
        <tbody>{items.map(row)}</tbody>
        <tbody className="*:first:border-line-strong *:last:*:text-base *:last:*:font-semibold">
          {totals.map(row)}
        </tbody>
      </Table>
      <div className="text-muted mt-4 max-w-prose space-y-1 text-[0.8125rem]">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </Card>
  );
}
