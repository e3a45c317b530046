import { COLORS } from "@/components/charts/columns";
import { PATTERNS } from "@/components/charts/patterns";
import type { Panel } from "@/components/charts/time-panel";
import type { ActivityReport } from "@/lib/contracts/schemas/activity";
import { sum } from "@/lib/core/numbers";
import type { Figures, Slot } from "./slots";
import type { Words } from "./use-words";

type Pick = (figures: Figures) => number | null;

/** The charts that have something to show. Apps past the patterns share the last one. */
export function panelsOf(
  report: ActivityReport,
  slots: Slot[],
  unit: string,
  words: Words,
): Panel[] {
  const { t, format, latency } = words;
  const { total } = report;
  const series = (name: string, fill: string, pick: Pick) => ({
    name,
    fill,
    values: slots.map(({ figures }) => (figures ? pick(figures) : null)),
  });

  const apps = report.integrations.filter(({ calls }) => calls > 0);
  const named = apps.length > PATTERNS.apps.length ? PATTERNS.apps.length - 1 : apps.length;
  // In the order of their names, so that an app keeps its pattern when it is busier in another period.
  const byApp = apps
    .slice(0, named)
    .map((app, column) => ({
      name: words.app(app),
      pick: (it: Figures) => it.callsBy[column] ?? 0,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "da"));
  if (named < apps.length) {
    const name = t("otherApps", { count: apps.length - named });
    byApp.push({ name, pick: (it) => sum(it.callsBy.slice(named)) });
  }

  const counted = { shape: "bars", format: format.count } as const;
  const panels: (Panel | false)[] = [
    {
      ...counted,
      title: t("calls"),
      tall: true,
      series: byApp.map(({ name, pick }, index) => series(name, PATTERNS.apps[index] ?? "", pick)),
    },
    total.errors + total.refused > 0 && {
      ...counted,
      title: t("chart.failures"),
      series: [
        series(t("errors"), COLORS.errors, (it) => it.errors),
        series(t("refused"), PATTERNS.refused, (it) => it.refused),
      ],
    },
    total.cacheHits > 0 && {
      ...counted,
      title: t("cacheHits"),
      series: [series(t("cacheHits"), COLORS.outside, (it) => it.cacheHits)],
    },
    total.p50Ms !== null && {
      shape: "lines",
      format: latency,
      title: t("chart.latency", { unit }),
      series: [
        series(t("p50"), COLORS.peak, (it) => it.p50Ms),
        { ...series(t("p95"), COLORS.outside, (it) => it.p95Ms), dashed: true },
      ],
    },
  ];
  return panels.filter((panel) => panel !== false);
}
