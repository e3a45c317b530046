import clsx from "clsx";
import type { ReactNode } from "react";
import type { Column } from "@/components/charts/columns";
import { useTableView } from "@/components/charts/use-table-view";
import { Card } from "@/components/ui/card";

interface Props {
  title: string;
  /** What a column is, such as a day. */
  heading: string;
  columns: Column[];
  className?: string;
  /** Between the title and the chart. It stays when the table is shown. */
  summary?: ReactNode;
  children: ReactNode;
}

export function ChartCard({ className, summary, children, ...figures }: Props) {
  const { toggle, view } = useTableView(figures, children);
  return (
    <Card title={figures.title} actions={toggle} className={clsx("*:flex *:flex-col", className)}>
      {summary}
      {view}
    </Card>
  );
}
