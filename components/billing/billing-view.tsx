"use client";

import { useTranslations } from "next-intl";
import { StaleBanner } from "@/components/shell/stale-banner";
import { PageHeader } from "@/components/ui/page-header";
import { statusUrl } from "@/components/usage/filter";
import { useLiveQuery } from "@/lib/client/use-live-query";
import type { BudgetView } from "@/lib/services/budget/budget-view";
import type { AccountStatus } from "@/lib/services/status/account-status";
import { BudgetChanges } from "./budget-changes";
import { BudgetForm } from "./budget-form";
import { GraceCard } from "./grace-card";
import { SpendCard } from "./spend-card";

export function BillingView({ accountId }: { accountId: string }) {
  const t = useTranslations("common.nav");
  const url = `/api/accounts/${accountId}`;
  const statusQuery = useLiveQuery<AccountStatus>(statusUrl(accountId));
  const budgetQuery = useLiveQuery<BudgetView>(`${url}/budget`);
  const [status, budget] = [statusQuery.data, budgetQuery.data];
  if (!status || !budget) return null;

  const isFree = status.planKnown && status.plan === "hobby";
  return (
    <>
      <PageHeader title={t("billing")} />
      <StaleBanner queries={[statusQuery, budgetQuery]} />
      {status.planKnown && !isFree && (
        <SpendCard url={url} status={status} feeDkk={budget.feeDkk} />
      )}
      <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[2fr_3fr]">
        {isFree ? (
          <GraceCard url={url} status={status} budget={budget} />
        ) : (
          <BudgetForm url={`${url}/budget`} saved={budget} resetsAt={status.resetsAt} />
        )}
        <BudgetChanges changes={budget.changes} />
      </div>
    </>
  );
}
