"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { CloudOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { ForecastCard } from "@/components/planning/forecast-card";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PLANNING_POLL_MS, useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { monthOf, type Month } from "@/lib/core/periods";
import { awaitsFirstCall, FirstCall } from "./first-call";
import { History } from "./history";
import { Meters } from "./meters";
import { PeriodPicker } from "./period-picker";
import { SavingsCard } from "./savings-card";
import { StatusLine } from "./status-line";
import { useFilter } from "./use-filter";
import clsx from "clsx";

interface Props {
  accountId: string;
  gatewayUrl: string;
  /** The month in which the server rendered the page. */
  openedIn: Month;
}

const SAVINGS_POLL_MS = 5_000;

/** Figures for another filter stand in while loading, but not once that has failed. */
const ownData = <Data,>(query: UseQueryResult<Data>) =>
  query.isPlaceholderData && query.errorUpdateCount > 0 ? undefined : query.data;

export function UsageView({ accountId, gatewayUrl, openedIn }: Props) {
  const t = useTranslations();
  const [filter, setFilter] = useFilter();
  const { month, integration } = filter;
  const statusQuery = useLiveQuery(api.getStatus({ id: accountId }, { month }));
  const usageQuery = useLiveQuery(api.getUsage({ id: accountId }, filter));
  const [status, report] = [ownData(statusQuery), ownData(usageQuery)];

  const queries = [statusQuery, usageQuery];
  const latest = useLiveQuery(api.getForecast({ id: accountId }), PLANNING_POLL_MS).data;
  const savings = ownData(
    useLiveQuery(api.getSavings({ id: accountId }, { month, integration }), SAVINGS_POLL_MS),
  );
  const forecast = latest?.month === status?.month ? latest : undefined;
  const estimate = forecast?.estimate ?? undefined;
  const loaded = status && report;
  const loading = loaded && queries.some(({ isPlaceholderData }) => isPlaceholderData);
  const staleSinceMs = loaded && queries.find(({ isError }) => isError)?.dataUpdatedAt;
  const stale = staleSinceMs !== undefined;
  const freshness = stale || !loaded ? "offline" : loading ? "loading" : !status.closed && "live";

  return (
    <>
      <div className="mb-3 flex items-center gap-3">
        <h1 className="grow text-xl font-semibold tracking-tight sm:text-2xl">
          {t("usage.title")}
        </h1>
        {freshness && <Freshness state={freshness} />}
        <PeriodPicker
          month={filter.month}
          thisMonth={status ? monthOf(Date.parse(status.now)) : openedIn}
          firstDay={report?.firstDay}
          onChange={(month) => setFilter({ month })}
        />
      </div>
      {loaded ? (
        <div aria-busy={loading} className={clsx("space-y-4", stale && "grayscale")}>
          <StatusLine
            accountId={accountId}
            status={status}
            lastHour={report.lastHour}
            staleSinceMs={staleSinceMs}
            estimate={estimate}
          />
          <Meters status={status} lastHour={report.lastHour} stale={stale} estimate={estimate} />
          {awaitsFirstCall(report) && (
            <FirstCall {...{ accountId, gatewayUrl }} hasKey={status.keys.length > 0} />
          )}
          {report.firstDay && (
            <div className={clsx("transition-opacity", loading && "opacity-50 delay-200")}>
              <History report={report} onFilter={setFilter}>
                {forecast && !awaitsFirstCall(report) && (
                  <ForecastCard forecast={forecast} status={status} />
                )}
                {savings && <SavingsCard savings={savings} report={report} />}
              </History>
            </div>
          )}
        </div>
      ) : (
        <Card role="alert">
          <EmptyState
            icon={<CloudOff />}
            title={t("usage.failed.title")}
            description={t("usage.failed.body")}
          >
            <Button onClick={() => queries.forEach((query) => void query.refetch())}>
              {t("common.retry")}
            </Button>
          </EmptyState>
        </Card>
      )}
    </>
  );
}

function Freshness({ state }: { state: "live" | "loading" | "offline" }) {
  const t = useTranslations("usage.freshness");
  return (
    <span className="text-muted flex items-center gap-1.5 text-[0.8125rem]">
      <span
        className={clsx("size-1.5 rounded-full", state === "live" ? "bg-ok" : "bg-line-strong")}
      />
      {t(state)}
    </span>
  );
}
