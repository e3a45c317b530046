"use client";

import { FileText } from "lucide-react";
import { useTranslations } from "next-intl";
import { ChangeList } from "@/components/access/change-list";
import { CapSimulation } from "@/components/planning/cap-simulation";
import { ForecastCard } from "@/components/planning/forecast-card";
import { JobPlanner } from "@/components/planning/job-planner";
import { StaleBanner } from "@/components/shell/stale-banner";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { KeysDisagreeBanner } from "@/components/usage/finding-banner";
import { useLiveQuery, PLANNING_POLL_MS } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";
import { PLANS } from "@/lib/core/billing/plans";
import { BudgetForm } from "./budget-form";
import { GraceCard } from "./grace-card";
import { SharesCard } from "./shares-card";
import { SpendCard } from "./spend-card";

export function BillingView({ accountId }: { accountId: string }) {
  const t = useTranslations();
  const statusQuery = useLiveQuery(api.getStatus({ id: accountId }));
  const budgetQuery = useLiveQuery(api.getBudget({ id: accountId }));
  const forecast = useLiveQuery(api.getForecast({ id: accountId }), PLANNING_POLL_MS).data;
  const position = useLiveQuery(api.getPosition({ id: accountId }), PLANNING_POLL_MS).data;
  const [status, budget] = [statusQuery.data, budgetQuery.data];
  if (!status || !budget || !forecast || !position) return null;

  const isFree =
    status.planKnown && !PLANS[status.plan].billed && !status.buckets.some(({ billed }) => billed);
  return (
    <>
      <PageHeader
        title={t("common.nav.billing")}
        actions={
          <ButtonLink href={pageUrl("statement", accountId)}>
            <FileText />
            {t("billing.spend.statement")}
          </ButtonLink>
        }
      />
      <StaleBanner queries={[statusQuery, budgetQuery]} />
      <KeysDisagreeBanner {...{ accountId, status }} />
      {status.planKnown && !isFree && (
        <SpendCard accountId={accountId} status={status} feeDkk={budget.feeDkk} />
      )}
      <ForecastCard forecast={forecast} status={status} />
      <CapSimulation {...{ accountId, position }} canForecast={forecast.estimate?.rough === false}>
        {isFree ? (
          <GraceCard accountId={accountId} status={status} budget={budget} />
        ) : (
          <BudgetForm accountId={accountId} saved={budget} resetsAt={status.resetsAt} />
        )}
        {!isFree && <SharesCard {...{ accountId, status }} />}
        <ChangeList title={t("changes.cap")} changes={budget.changes} />
        <JobPlanner position={position} />
      </CapSimulation>
    </>
  );
}
