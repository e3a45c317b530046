"use client";

import { ArrowLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import { StaleBanner } from "@/components/shell/stale-banner";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { useLiveQuery, PLANNING_POLL_MS } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";
import { JobPlanner } from "./job-planner";
import { PlanAdvice } from "./plan-advice";

export function PlanningView({ accountId }: { accountId: string }) {
  const t = useTranslations();
  const query = useLiveQuery(api.getPosition({ id: accountId }), PLANNING_POLL_MS);
  const position = query.data;
  if (!position) return null;

  return (
    <>
      <PageHeader
        title={t("planning.page")}
        actions={
          <ButtonLink href={pageUrl("billing", accountId)}>
            <ArrowLeft />
            {t("common.nav.billing")}
          </ButtonLink>
        }
      />
      <StaleBanner queries={[query]} />
      <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[2fr_3fr]">
        <JobPlanner position={position} />
        <PlanAdvice {...{ accountId, position }} />
      </div>
    </>
  );
}
