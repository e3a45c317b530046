import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo } from "react";
import { Button } from "@/components/ui/button";
import type { EndpointGroup } from "@/lib/core/endpoints";
import type { UsageReport } from "@/lib/services/usage/usage-report";
import { CodesCard } from "./codes-card";
import { DaysCard } from "./days-card";
import { PeaksCard } from "./peaks-card";
import { RankingCard } from "./ranking-card";
import type { SetFilter } from "./use-filter";

/** Memoised, because the status beside it changes every second and the report often does not. */
export const History = memo(function History(props: { report: UsageReport; onFilter: SetFilter }) {
  const { report, onFilter } = props;
  const { filter } = report;
  const t = useTranslations("usage");

  const integrations = report.integrations.map((row) => ({
    ...row,
    name: row.removed ? t("ranks.removed", { name: row.name }) : row.name,
  }));
  const nameOf = (endpoint: string) =>
    endpoint === "key-check" || endpoint === "other" ? t(`ranks.${endpoint}`) : `/${endpoint}`;
  const integrationName = integrations.find(({ id }) => id === filter.integration)?.name;

  const chip = (part: "integration" | "endpoint", name: string) => (
    <Button
      size="sm"
      className="-my-1 max-w-48"
      aria-label={t("filter.remove", { name })}
      onClick={() => onFilter({ [part]: undefined })}
    >
      <span className="text-accent truncate">{name}</span>
      <X className="text-muted" />
    </Button>
  );

  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <DaysCard report={report}>
        {filter.integration && chip("integration", integrationName ?? t("filter.unknown"))}
        {filter.endpoint && chip("endpoint", nameOf(filter.endpoint))}
      </DaysCard>
      <RankingCard
        title={t("ranks.integrations")}
        heading={t("ranks.integration")}
        rows={integrations}
        chosenId={filter.integration}
        onChoose={(integration) => onFilter({ integration })}
      />
      <RankingCard
        title={t("ranks.endpoints")}
        heading={t("ranks.endpoint")}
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
