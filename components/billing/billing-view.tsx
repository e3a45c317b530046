"use client";

import { FileText } from "lucide-react";
import { useTranslations } from "next-intl";
import { ChangeList } from "@/components/access/change-list";
import { CapSimulation } from "@/components/planning/cap-simulation";
import { ForecastCard } from "@/components/planning/forecast-card";
import { JobPlanner } from "@/components/planning/job-planner";
import { forecastUrl, PLANNING_POLL_MS, positionUrl } from "@/components/planning/urls";
import { StaleBanner } from "@/components/shell/stale-banner";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { statusUrl } from "@/components/usage/filter";
import { KeysDisagreeBanner } from "@/components/usage/notice-banner";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { PLANS } from "@/lib/core/billing/plans";
import type { BudgetView } from "@/lib/services/budget/budget-view";
import type { Forecast } from "@/lib/services/planning/forecast-report";
import type { AccountPosition } from "@/lib/services/planning/get-position";
import type { AccountStatus } from "@/lib/services/status/account-status";
import { BudgetForm } from "./budget-form";
import { GraceCard } from "./grace-card";
import { SharesCard } from "./shares-card";
import { SpendCard } from "./spend-card";

export function BillingView({ accountId }: { accountId: string }) {
  const t = useTranslations();
  const url = `/api/accounts/${accountId}`;
  const statusQuery = useLiveQuery<AccountStatus>(statusUrl(accountId));
  const budgetQuery = useLiveQuery<BudgetView>(`${url}/budget`);
  const forecast = useLiveQuery<Forecast>(forecastUrl(accountId), PLANNING_POLL_MS).data;
  const position = useLiveQuery<AccountPosition>(positionUrl(accountId), PLANNING_POLL_MS).data;
  const [status, budget] = [statusQuery.data, budgetQuery.data];
  if (!status || !budget || !forecast || !position) return null;

  const isFree =
    status.planKnown && !PLANS[status.plan].billed && !status.buckets.some(({ billed }) => billed);
  return (
    <>
      <PageHeader
        title={t("common.nav.billing")}
        actions={
          <ButtonLink href={`/dashboard/billing/statement?account=${accountId}`}>
            <FileText />
            {t("billing.spend.statement")}
          </ButtonLink>
        }
      />
      <StaleBanner queries={[statusQuery, budgetQuery]} />
      <KeysDisagreeBanner {...{ accountId, status }} />
      {status.planKnown && !isFree && (
        <SpendCard url={url} status={status} feeDkk={budget.feeDkk} />
      )}
      <ForecastCard forecast={forecast} status={status} />
      <CapSimulation {...{ accountId, position }} canForecast={forecast.estimate?.rough === false}>
        {isFree ? (
          <GraceCard url={url} status={status} budget={budget} />
        ) : (
          <BudgetForm url={`${url}/budget`} saved={budget} resetsAt={status.resetsAt} />
        )}
        {!isFree && <SharesCard {...{ accountId, status }} />}
        <ChangeList title={t("changes.cap")} changes={budget.changes} />
        <JobPlanner position={position} />
      </CapSimulation>
    </>
  );
}
