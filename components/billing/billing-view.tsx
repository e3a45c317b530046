"use client";

import { Calculator } from "lucide-react";
import { useTranslations } from "next-intl";
import { ChangeList } from "@/components/access/change-list";
import { CapSimulation } from "@/components/planning/cap-simulation";
import { ForecastCard } from "@/components/planning/forecast-card";
import { useForecast } from "@/components/planning/use-forecast";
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
  const forecast = useForecast(accountId, statusQuery.data);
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
          <ButtonLink href={pageUrl("planning", accountId)}>
            <Calculator />
            {t("planning.page")}
          </ButtonLink>
        }
      />
      <StaleBanner queries={[statusQuery, budgetQuery]} />
      <KeysDisagreeBanner {...{ accountId, status }} />
      {status.planKnown && <SpendCard {...{ accountId, status, budget, isFree }} />}
      <ForecastCard forecast={forecast} status={status} />
      <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr]">
        {isFree ? (
          <GraceCard accountId={accountId} status={status} budget={budget} />
        ) : (
          <BudgetForm accountId={accountId} saved={budget} status={status} />
        )}
        <div className="min-w-0 lg:row-span-2">
          <CapSimulation {...{ accountId, position }} />
        </div>
        <div className="grid grid-cols-1 gap-4 empty:hidden sm:gap-6">
          {!isFree && <SharesCard {...{ accountId, status }} />}
          {budget.changes.length > 0 && (
            <ChangeList title={t("changes.cap")} changes={budget.changes} />
          )}
        </div>
      </div>
    </>
  );
}
