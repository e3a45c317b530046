import clsx from "clsx";
import { useLocale, useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";
import { createFormat } from "@/lib/i18n/format";
import type { MonthStatement } from "@/lib/services/statement/get-statement";
import { statementRows, type StatementRow } from "@/lib/services/statement/statement-rows";

interface Props {
  statement: MonthStatement;
  accountName: string;
}

export function StatementSheet({ statement, accountName }: Props) {
  const t = useTranslations("statement");
  const language = useLocale();
  const format = createFormat(language);
  const { items, totals, notes } = statementRows(statement, language);
  const title = `${accountName} · ${format.monthTitle(statement.month)}`;
  const count = (value?: number) => (value === undefined ? "" : format.count(value));

  const row = ({ label, calls, overageCalls, micros }: StatementRow, index: number) => (
    <tr key={index} className="break-inside-avoid">
      <Th scope="row" className="wrap-anywhere">
        {label}
      </Th>
      <Td numeric>{count(calls)}</Td>
      <Td numeric className="max-sm:hidden print:table-cell">
        {count(overageCalls)}
      </Td>
      <Td numeric>{micros === null ? t("unknown") : format.amount(micros)}</Td>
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
            {(["calls", "overageCalls", "amount"] as const).map((column) => (
              <Th
                key={column}
                numeric
                className={clsx(column === "overageCalls" && "max-sm:hidden print:table-cell")}
              >
                {t(`columns.${column}`)}
              </Th>
            ))}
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
