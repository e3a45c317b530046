import type { UseQueryResult } from "@tanstack/react-query";
import clsx from "clsx";
import { CloudOff, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import type { UsageFilter } from "@/lib/contracts/schemas/filter";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import type { Month } from "@/lib/core/periods";
import { Breakdowns } from "./breakdowns";
import { ClosedMonth } from "./closed-month";
import { PeriodPicker } from "./period-picker";
import { SavingsCard } from "./savings-card";
import type { SetFilter } from "./use-filter";
import { useNames } from "./use-names";

interface Props {
  accountId: string;
  thisMonth: Month;
  filter: UsageFilter;
  query: UseQueryResult<UsageReport>;
  /** The last one that came, which may be for another filter. */
  report: UsageReport;
  onFilter: SetFilter;
}

const SAVINGS_POLL_MS = 5_000;

/** Figures for another filter stand in while loading, but not once that has failed. */
const ownData = <Data,>(query: UseQueryResult<Data>) =>
  query.isPlaceholderData && query.errorUpdateCount > 0 ? undefined : query.data;

/** The period picker, and all that it changes. */
export function History({ accountId, thisMonth, filter, query, report, onFilter }: Props) {
  const t = useTranslations();
  const { month, integration, endpoint } = filter;
  const { integrations, nameOf } = useNames(report);
  const savings = ownData(
    useLiveQuery(api.getSavings({ id: accountId }, { month, integration }), SAVINGS_POLL_MS),
  );
  const loading = query.isPlaceholderData;
  const appName = integrations.find(({ id }) => id === integration)?.name;

  const chip = (part: "integration" | "endpoint", name: string) => (
    <Button
      size="sm"
      className="max-w-full max-sm:order-last"
      aria-label={t("usage.filter.remove", { name })}
      onClick={() => onFilter({ [part]: undefined })}
    >
      <span className="text-accent truncate">{name}</span>
      <X className="text-muted" />
    </Button>
  );

  return (
    <div className="space-y-3 pt-2">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="grow text-lg font-semibold tracking-tight">{t("usage.history")}</h2>
        {integration && chip("integration", appName ?? t("usage.filter.unknown"))}
        {endpoint && chip("endpoint", nameOf(endpoint))}
        <PeriodPicker
          {...{ month, thisMonth }}
          firstDay={report.firstDay}
          onChange={(month) => onFilter({ month })}
        />
      </div>
      {ownData(query) ? (
        <div
          aria-busy={loading}
          className={clsx(
            "space-y-4 transition-opacity",
            loading && "opacity-50 delay-200",
            query.isError && "grayscale",
          )}
        >
          {month && month < thisMonth && <ClosedMonth key={month} {...{ accountId, month }} />}
          <Breakdowns {...{ accountId, report, onFilter }} />
          {savings && <SavingsCard savings={savings} report={report} />}
        </div>
      ) : (
        <Card role="alert">
          <EmptyState
            icon={<CloudOff />}
            title={t("usage.failed.title")}
            description={t("usage.failed.body")}
          >
            <Button onClick={() => void query.refetch()}>{t("common.retry")}</Button>
          </EmptyState>
        </Card>
      )}
    </div>
  );
}
