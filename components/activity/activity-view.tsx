"use client";

import clsx from "clsx";
import { CloudOff } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { StaleBanner } from "@/components/shell/stale-banner";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Skeleton } from "@/components/ui/skeleton";
import { useProblem } from "@/lib/client/api";
import { remember, ZONE_COOKIE } from "@/lib/client/preferences";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useFormat } from "@/lib/i18n/use-format";
import { Filters } from "./filters";
import { periodOf } from "./period";
import { PeriodFigures } from "./period-figures";
import { PeriodHeader } from "./period-header";
import { queriesOf } from "./requests";
import { useAnswers } from "./use-answers";
import { TimeZone, useWords, type App } from "./use-words";
import { ZoneNote } from "./zone-note";

interface Props {
  accountId: string;
  apps: App[];
  /** When the server rendered the page. */
  openedMs: number;
}

/** The server has drawn the page in `assumedZone`. The browser's own takes over, and is remembered. */
export function ActivityView({ assumedZone, ...props }: Props & { assumedZone: string }) {
  const { timeZone } = useFormat();
  const zone = useHydrated() ? timeZone : assumedZone;
  useEffect(() => {
    if (zone !== assumedZone) remember(ZONE_COOKIE, zone);
  }, [zone, assumedZone]);
  return (
    <TimeZone value={zone}>
      <ZonedView key={zone} {...props} />
    </TimeZone>
  );
}

function ZonedView({ accountId, apps, openedMs }: Props) {
  const { t, format } = useWords();
  const common = useTranslations("common");
  const search = useSearchParams();
  const period = periodOf(search, format, openedMs);
  const asked = queriesOf(search, period);
  const { answers, isLoading, hasFailed, queries, nowMs, showMore } = useAnswers(
    accountId,
    period,
    asked,
    openedMs,
  );
  const error = queries.find(({ isError }) => isError)?.error;
  const problem = useProblem(error);

  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-end gap-x-4 gap-y-2.5">
        <PeriodHeader filter={asked.activity} {...{ accountId, period, nowMs }} />
        <Filters apps={apps} filter={asked.activity} />
        <ZoneNote period={period} />
      </div>
      {period.isFallback && <Banner tone="warn">{t("unreadable")}</Banner>}
      {answers && <StaleBanner queries={queries} />}
      {answers && (
        <div
          aria-busy={isLoading}
          className={clsx(
            "space-y-4 transition-opacity",
            isLoading && "opacity-50 delay-200",
            error && "grayscale",
          )}
        >
          <PeriodFigures accountId={accountId} onMore={showMore} {...answers} />
        </div>
      )}
      {!answers && isLoading && (
        <div role="status" aria-label={common("loading")} className="space-y-4">
          <Skeleton className="h-26" />
          <Skeleton className="h-120" />
        </div>
      )}
      {hasFailed && (
        <Card role="alert">
          <EmptyState icon={<CloudOff />} title={t("failed")} description={problem.message}>
            <Button onClick={() => queries.forEach((query) => void query.refetch())}>
              {common("retry")}
            </Button>
          </EmptyState>
        </Card>
      )}
    </div>
  );
}
