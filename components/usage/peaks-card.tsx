import { useLocale, useTranslations } from "next-intl";
import { BarChart, ColumnLabels } from "@/components/charts/bar-chart";
import { COLORS } from "@/components/charts/columns";
import { createFormat } from "@/lib/i18n/format";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { ChartCard } from "./chart-card";

/** How close each day came to the minute limit. */
export function PeaksCard({ report: { days, filter } }: { report: UsageReport }) {
  const t = useTranslations("usage");
  // These minutes belong to UTC days, so they are told in UTC too.
  const utc = createFormat(useLocale());
  const most = Math.max(0, ...days.map(({ busiestMinute }) => busiestMinute?.calls ?? 0));
  const highest = days.findLast(
    ({ busiestMinute }) => busiestMinute?.calls === most,
  )?.busiestMinute;

  const columns = days.map(({ date, busiestMinute: peak }) => ({
    title: `${utc.weekday(date)} ${utc.day(date)}`,
    values: [peak?.calls ?? 0],
    marked: peak === highest,
    details: [
      { label: t("calls"), value: peak ? utc.count(peak.calls) : "–" },
      { label: t("peaks.time"), value: peak ? utc.time(Date.parse(peak.at)) : "–" },
    ],
  }));

  return (
    <ChartCard title={t("peaks.title")} heading={t("days.column")} columns={columns}>
      <BarChart
        className="mt-2 min-h-24 grow"
        label={t("peaks.title")}
        columns={columns}
        colors={[COLORS.calls]}
        formatTick={utc.count}
      />
      <ColumnLabels labels={days.map(({ date }) => utc.shortDay(date))} />
      <p className="text-muted mt-3 text-xs">
        {highest
          ? t("peaks.highest", { count: most, time: utc.dateTime(Date.parse(highest.at)) })
          : `${t("days.empty")}.`}{" "}
        {filter.endpoint && t("filter.allEndpoints")}
      </p>
    </ChartCard>
  );
}
