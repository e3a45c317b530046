import clsx from "clsx";
import { Table2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Column } from "@/components/charts/columns";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";

interface Props {
  title: string;
  /** What a column is, such as a day. */
  heading: string;
  columns: Column[];
  className?: string;
  actions?: ReactNode;
  /** Between the title and the chart. It stays when the table is shown. */
  summary?: ReactNode;
  children: ReactNode;
}

/** A chart, and the same figures as a table that takes exactly its place. */
export function ChartCard(props: Props) {
  const { title, heading, columns, className, actions, summary, children } = props;
  const t = useTranslations("usage");
  const [asTable, setAsTable] = useState(false);
  const toggle = (
    <Button
      size="sm"
      variant="ghost"
      className="aria-pressed:bg-accent-soft aria-pressed:text-accent -my-1 -mr-2"
      aria-label={t("asTable", { name: title })}
      aria-pressed={asTable}
      onClick={() => setAsTable(!asTable)}
    >
      <Table2 />
      {t("table")}
    </Button>
  );

  return (
    <Card
      title={title}
      actions={
        <>
          {actions}
          {toggle}
        </>
      }
      className={clsx("*:flex *:flex-col", className)}
    >
      {summary}
      <div className="relative flex grow flex-col">
        <div className={clsx("flex grow flex-col", asTable && "invisible")}>{children}</div>
        {asTable && (
          <div className="absolute inset-0">
            <Figures {...{ title, heading, columns }} />
          </div>
        )}
      </div>
    </Card>
  );
}

function Figures({ title, heading, columns }: Pick<Props, "title" | "heading" | "columns">) {
  return (
    <Table label={title} className="h-full text-[0.8125rem] [&_:is(td,th)]:py-1.5">
      <thead className="bg-surface sticky top-0">
        <tr>
          <Th>{heading}</Th>
          {columns[0]?.details.map(({ label }) => (
            <Th key={label} numeric>
              {label}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns.toReversed().map(({ title, details }) => (
          <tr key={title}>
            <Th scope="row" className="first-letter:uppercase">
              {title}
            </Th>
            {details.map(({ label, value }) => (
              <Td key={label} numeric>
                {value}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
