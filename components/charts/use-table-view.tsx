import clsx from "clsx";
import { Table2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type MouseEventHandler, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Table, Td, Th } from "@/components/ui/table";
import type { Column } from "./columns";

interface Figures {
  title: string;
  /** What a column is, such as a day. */
  heading: string;
  columns: Omit<Column, "values">[];
  onOpen?: MouseEventHandler<HTMLAnchorElement>;
}

/** A chart, and a button that puts the same figures in exactly its place, as a table. */
export function useTableView(figures: Figures, chart: ReactNode) {
  const t = useTranslations("common");
  const [asTable, setAsTable] = useState(false);
  return {
    toggle: (
      <Button
        size="sm"
        variant="ghost"
        className="aria-pressed:bg-accent-soft aria-pressed:text-accent -my-1 -mr-2"
        aria-label={t("asTable", { name: figures.title })}
        aria-pressed={asTable}
        onClick={() => setAsTable(!asTable)}
      >
        <Table2 />
        {t("table")}
      </Button>
    ),
    view: (
      <div className="relative flex grow flex-col">
        <div className={clsx("flex grow flex-col", asTable && "invisible")}>{chart}</div>
        {asTable && (
          <div className="absolute inset-0">
            <FigureTable {...figures} />
          </div>
        )}
      </div>
    ),
  };
}

function FigureTable({ title, heading, columns, onOpen }: Figures) {
  return (
    <Table label={title} className="h-full text-[0.8125rem] [&_:is(td,th)]:py-1.5">
      <thead className="bg-surface sticky top-0">
        <tr>
          <Th>{heading}</Th>
          {columns[0]?.details.map(({ label }, index) => (
            <Th key={index} numeric>
              {label}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns.toReversed().map(({ title, details, href }) => (
          <tr key={title}>
            <Th scope="row" className="whitespace-nowrap first-letter:uppercase">
              {href ? (
                <a className="link" href={href} onClick={onOpen}>
                  {title}
                </a>
              ) : (
                title
              )}
            </Th>
            {details.map(({ value }, index) => (
              <Td key={index} numeric>
                {value}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
