import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { CodesCard } from "./codes-card";
import { DaysCard } from "./days-card";
import { PeaksCard } from "./peaks-card";
import { RankingCard } from "./ranking-card";
import type { SetFilter } from "./use-filter";

interface Props {
  report: UsageReport;
  onFilter: SetFilter;
}

/** `children` go between the daily chart and the breakdowns. */
export function History({ children, ...props }: Props & { children: ReactNode }) {
  return (
    <div className="space-y-4">
      <Days {...props} />
      {children}
      <Breakdowns {...props} />
    </div>
  );
}

function useNames({ integrations }: UsageReport) {
  const t = useTranslations("usage.ranks");
  return {
    integrations: integrations.map((row) => ({
      ...row,
      name: row.removed ? t("removed", { name: row.name }) : row.name,
    })),
    nameOf: (endpoint: string) =>
      endpoint === "key-check" || endpoint === "other" ? t(endpoint) : `/${endpoint}`,
  };
}

// Both are memoised, because the status changes every second and the report often does not.
const Days = memo(function Days({ report, onFilter }: Props) {
  const t = useTranslations("usage.filter");
  const { filter } = report;
  const { integrations, nameOf } = useNames(report);
  const integrationName = integrations.find(({ id }) => id === filter.integration)?.name;
  const chip = (part: "integration" | "endpoint", name: string) => (
    <Button
      size="sm"
      className="-my-1 max-w-48"
      aria-label={t("remove", { name })}
      onClick={() => onFilter({ [part]: undefined })}
    >
      <span className="text-accent truncate">{name}</span>
      <X className="text-muted" />
    </Button>
  );
  return (
    <DaysCard report={report}>
      {filter.integration && chip("integration", integrationName ?? t("unknown"))}
      {filter.endpoint && chip("endpoint", nameOf(filter.endpoint))}
    </DaysCard>
  );
});

const Breakdowns = memo(function Breakdowns({ report, onFilter }: Props) {
  const t = useTranslations("usage.ranks");
  const { filter } = report;
  const { integrations, nameOf } = useNames(report);
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <RankingCard
        title={t("integrations")}
        heading={t("integration")}
        rows={integrations}
        chosenId={filter.integration}
        onChoose={(integration) => onFilter({ integration })}
      />
      <RankingCard
        title={t("endpoints")}
        heading={t("endpoint")}
        rows={report.endpoints.map((row) => ({
          ...row,
          id: row.endpoint,
          name: nameOf(row.endpoint),
        }))}
        chosenId={filter.endpoint}
        onChoose={(endpoint) => onFilter({ endpoint: endpoint as EndpointGroup | undefined })}
      />
      <CodesCard report={report} />
      <PeaksCard report={report} />
    </div>
  );
});
