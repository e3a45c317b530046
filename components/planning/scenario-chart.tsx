import { useTranslations } from "next-intl";
import { lazy, Suspense, type ReactNode } from "react";
import type { Column } from "@/components/charts/columns";
import { useTableView } from "@/components/charts/use-table-view";
import { Skeleton } from "@/components/ui/skeleton";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import { PLANS } from "@/lib/core/billing/plans";
import { daysOfMonth, eachDay } from "@/lib/core/periods";
import { useFormat } from "@/lib/i18n/use-format";
import type { Scenario } from "./use-scenario";
import { useShownRuns } from "./use-shown-runs";

const LineChart = lazy(() => import("@/components/charts/line-chart"));

interface Props {
  scenario: Scenario;
  position: AccountPosition;
}

/** The month's running count under each budget, for the quota that is most pressed. */
export function ScenarioChart({ scenario, position }: Props) {
  const t = useTranslations("planning.chart");
  const format = useFormat();
  const runs = useShownRuns(scenario);
  const lead = runs.at(-1)?.lead;
  if (!lead) return null;

  const columns = eachDay(daysOfMonth(scenario.month)).map((day, index) => ({
    title: format.shortDay(day),
    values: runs.map((run) => run.lead?.used[index] ?? 0),
    details: runs.map(({ name, look, ...run }) => ({
      label: name,
      value: format.count(run.lead?.used[index] ?? 0),
      color: look.color,
    })),
  }));
  const limits = [{ value: lead.quota, label: t("quota", { count: lead.quota }) }];
  if (lead.ceiling > lead.quota && lead.ceiling < Infinity) {
    const label = t(PLANS[scenario.plan].billed ? "cap" : "graceEnds", { count: lead.ceiling });
    limits.push({ value: lead.ceiling, label });
  }

  const [onlyId, ...others] = lead.integrationIds;
  const name = position.integrations.find(({ id }) => id === onlyId)?.name;
  const subject = t(lead.channel === "mcp" ? "mcp" : "api");
  const title = name && others.length === 0 ? `${subject} · ${name}` : subject;
  return (
    <Frame title={title} columns={columns}>
      <LineChart
        label={title}
        {...{ columns, limits }}
        lines={runs.map(({ look }) => look)}
        formatTick={format.count}
      />
    </Frame>
  );
}

function Frame({
  title,
  columns,
  children,
}: {
  title: string;
  columns: Column[];
  children: ReactNode;
}) {
  const t = useTranslations("planning.chart");
  const hydrated = useHydrated();
  const standIn = <Skeleton className="h-full" />;
  const { toggle, view } = useTableView(
    { title, columns, heading: t("day") },
    <div className="h-64">
      {hydrated ? <Suspense fallback={standIn}>{children}</Suspense> : standIn}
    </div>,
  );
  return (
    <div className="min-w-0">
      <div className="mb-2 flex items-center justify-between gap-2">
        <h3 className="truncate font-medium">{title}</h3>
        {toggle}
      </div>
      {view}
    </div>
  );
}
