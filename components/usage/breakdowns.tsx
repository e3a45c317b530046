import { useTranslations } from "next-intl";
import { memo } from "react";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import { CodesCard } from "./codes-card";
import { DaysCard } from "./days-card";
import { failuresUrl, sliceOf } from "./links";
import { PeaksCard } from "./peaks-card";
import { RankingCard } from "./ranking-card";
import type { SetFilter } from "./use-filter";
import { useNames } from "./use-names";

interface Props {
  accountId: string;
  report: UsageReport;
  onFilter: SetFilter;
}

// Memoised, because the status changes every second and the report often does not.
export const Breakdowns = memo(function Breakdowns({ accountId, report, onFilter }: Props) {
  const t = useTranslations("usage.ranks");
  const { filter, errorCodes, endpoints, busiestDay } = report;
  const { integrations, nameOf } = useNames(report);
  const slice = sliceOf(report);
  return (
    <>
      <DaysCard accountId={accountId} report={report} />
      {errorCodes.length > 0 && <CodesCard accountId={accountId} report={report} />}
      <div className="grid gap-4 empty:hidden lg:grid-cols-2">
        <RankingCard
          title={t("integrations")}
          heading={t("integration")}
          note={t("counted")}
          rows={integrations}
          chosenId={filter.integration}
          onChoose={(integration) => onFilter({ integration })}
          failuresOf={(integration) => failuresUrl(accountId, { ...slice, integration })}
        />
        <RankingCard
          title={t("endpoints")}
          heading={t("endpoint")}
          rows={endpoints.map((row) => ({ ...row, id: row.endpoint, name: nameOf(row.endpoint) }))}
          chosenId={filter.endpoint}
          onChoose={(endpoint) => onFilter({ endpoint: endpoint as EndpointGroup | undefined })}
          failuresOf={(endpoint) => failuresUrl(accountId, { ...slice, endpoint })}
        />
      </div>
      {busiestDay && <PeaksCard report={report} />}
    </>
  );
});
