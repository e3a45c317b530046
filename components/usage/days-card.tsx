import { useTranslations } from "next-intl";
import { BarChart, ColumnLabels } from "@/components/charts/bar-chart";
import { COLORS } from "@/components/charts/columns";
import { Swatch } from "@/components/charts/swatch";
import { Stat } from "@/components/ui/stat";
import { useFormat } from "@/lib/i18n/use-format";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { ChartCard } from "./chart-card";
import { FigureLink } from "./figure-link";
import { dayUrl, failuresUrl, sliceOf } from "./links";
import { COUNT_KINDS, useCountDetails } from "./use-count-details";

interface Props {
  accountId: string;
  report: UsageReport;
}

/** Errors and refusals have a scale of their own: on that of the calls they would not be seen. */
export function DaysCard({ accountId, report }: Props) {
  const t = useTranslations("usage");
  const format = useFormat();
  const detailsOf = useCountDetails();
  const { days, firstDay, busiestDay } = report;
  const uncounted = (date: string) => firstDay === null || date < firstDay;

  const columns = days.map((day) => ({
    title: `${format.weekday(day.date)} ${format.day(day.date)}`,
    href: dayUrl(accountId, report, day.date),
    values: [day.calls],
    marked: day.date === busiestDay?.date,
    details: detailsOf(day).map((it) => (uncounted(day.date) ? { ...it, value: "–" } : it)),
  }));
  const failures = columns.map(({ title, details, href }, index) => ({
    title,
    href: `${href}#failures`,
    details,
    values: [days[index]?.errors ?? 0, days[index]?.refused ?? 0],
  }));

  return (
    <ChartCard
      title={t("days.title")}
      heading={t("days.column")}
      columns={columns}
      summary={<Totals accountId={accountId} report={report} />}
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

function Totals({ accountId, report }: Props) {
  const { total, busiestDay } = report;
  const failures = failuresUrl(accountId, sliceOf(report));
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
          value={
            <FigureLink href={kind !== "calls" && total[kind] > 0 && failures}>
              {format.count(total[kind])}
            </FigureLink>
          }
        />
      ))}
      <Stat
        label={labelOf(t("busiestDay"), COLORS.peak)}
        value={
          <span className="flex flex-wrap items-baseline gap-x-2">
            {busiestDay && (
              <FigureLink href={dayUrl(accountId, report, busiestDay.date)}>
                {format.count(busiestDay.calls)}
              </FigureLink>
            )}{" "}
            <span className="text-muted text-[0.8125rem] font-normal tracking-normal">
              {busiestDay ? format.shortDay(busiestDay.date) : t("none")}
            </span>
          </span>
        }
      />
    </div>
  );
}
