import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { BarChart, ColumnLabels } from "@/components/charts/bar-chart";
import { COLORS } from "@/components/charts/columns";
import { Swatch } from "@/components/charts/swatch";
import { Stat } from "@/components/ui/stat";
import { useFormat } from "@/lib/i18n/use-format";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { ChartCard } from "./chart-card";
import { COUNT_KINDS, useCountDetails } from "./use-count-details";

/** Errors and refusals have a scale of their own: on that of the calls they would not be seen. */
export function DaysCard({ report, children }: { report: UsageReport; children: ReactNode }) {
  const t = useTranslations("usage");
  const format = useFormat();
  const detailsOf = useCountDetails();
  const { days, firstDay, busiestDay } = report;
  const uncounted = (date: string) => firstDay === null || date < firstDay;

  const columns = days.map((day) => ({
    title: `${format.weekday(day.date)} ${format.day(day.date)}`,
    values: [day.calls],
    marked: day.date === busiestDay?.date,
    details: detailsOf(day).map((it) => (uncounted(day.date) ? { ...it, value: "–" } : it)),
  }));
  const failures = columns.map(({ title, details }, index) => ({
    title,
    details,
    values: [days[index]?.errors ?? 0, days[index]?.refused ?? 0],
  }));

  return (
    <ChartCard
      title={t("days.title")}
      heading={t("days.column")}
      columns={columns}

      actions={children}
      summary={<Totals report={report} />}
    >
      <div className="relative mt-4">
        <BarChart
          className="h-36 sm:h-44"
          label={t("days.title")}
          columns={columns}
          colors={[COLORS.calls]}
          formatTick={format.count}
          markLabel={t("busiestDay")}
        />
        {!busiestDay && (
          <p className="text-muted pointer-events-none absolute inset-x-0 top-1/5 text-center">
            {t("days.empty")}
          </p>
        )}
      </div>
      <p className="text-muted mt-2 mb-1 ml-12 text-[0.6875rem]">{t("days.failures")}</p>
      <BarChart
        low
        className="h-10"
        label={t("codes.title")}
        columns={failures}
        colors={[COLORS.errors, COLORS.refused]}
        formatTick={format.count}
      />
      <ColumnLabels labels={days.map(({ date }) => format.shortDay(date))} />
      <p className="text-muted mt-3 text-xs">
        {t("days.utc")}{" "}
        {firstDay &&
          days.some(({ date }) => uncounted(date)) &&
          t("days.since", { date: format.fullDay(firstDay) })}
      </p>
    </ChartCard>
  );
}

function Totals({ report: { total, busiestDay } }: { report: UsageReport }) {
  const t = useTranslations("usage");
  const format = useFormat();
  const labelOf = (text: string, color: string) => (
    <span className="flex items-center gap-1.5">
      <Swatch color={color} />
      {text}
    </span>
  );
  return (
    <div className="mb-3 grid grid-cols-2 gap-x-4 gap-y-3 sm:grid-cols-4">
      {COUNT_KINDS.map((kind) => (
        <Stat
          key={kind}
          label={labelOf(t(kind === "calls" ? "total" : kind), COLORS[kind])}
          value={format.count(total[kind])}
        />
      ))}
      <Stat
        label={labelOf(t("busiestDay"), COLORS.peak)}
        value={
          <span className="flex flex-wrap items-baseline gap-x-2">
            {busiestDay ? format.count(busiestDay.calls) : t("none")}{" "}
            <span className="text-muted text-[0.8125rem] font-normal tracking-normal">
              {busiestDay && format.shortDay(busiestDay.date)}
            </span>
          </span>
        }
      />
    </div>
  );
}
