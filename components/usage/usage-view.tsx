"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ForecastCard } from "@/components/planning/forecast-card";
import { useForecast } from "@/components/planning/use-forecast";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { HOUR_MS, monthOf, type Month } from "@/lib/core/periods";
import { awaitsFirstCall, FirstCall } from "./first-call";
import { Glance } from "./glance";
import { History } from "./history";
import { IncidentsCard } from "./incidents-card";
import { Meters } from "./meters";
import { StatusLine } from "./status-line";
import { useFilter } from "./use-filter";
import { useReview } from "./use-review";
import { useTimes } from "./use-times";

interface Props {
  accountId: string;
  gatewayUrl: string;
  /** The month in which the server rendered the page. */
  openedIn: Month;
}

/** The top of the page is always the present. The period and the filter change only the history. */
export function UsageView({ accountId, gatewayUrl, openedIn }: Props) {
  const t = useTranslations("usage");
  const account = { id: accountId };
  const statusQuery = useLiveQuery(api.getStatus(account));
  const reviewQuery = useReview(accountId);
  const [status, review] = [statusQuery.data, useLastKnown(reviewQuery.data)];
  const thisMonth = status ? monthOf(Date.parse(status.now)) : openedIn;
  const [filter, setFilter] = useFilter(thisMonth);
  const usageQuery = useLiveQuery(api.getUsage(account, filter));
  const report = useLastKnown(usageQuery.data);
  const latest = useForecast(accountId, status);
  if (!status || !review || !report) return null;

  const forecast = latest?.month === status.month ? latest : undefined;
  const estimate = forecast?.estimate ?? undefined;
  const failed = [statusQuery, reviewQuery].find(({ isError }) => isError);
  const stale = failed !== undefined;
  const staleSinceMs = failed && (failed.dataUpdatedAt || Date.parse(review.now));
  const isNew = awaitsFirstCall(report);

  return (
    <div className={clsx("space-y-3 md:space-y-4", stale && "grayscale")}>
      <div className="mb-2 flex items-center gap-3">
        <h1 className="text-xl font-semibold tracking-tight sm:text-2xl">{t("title")}</h1>
        <LastCall at={isNew ? null : review.lastCallAt} now={review.now} stale={stale} />
      </div>
      <StatusLine {...{ accountId, status, review, staleSinceMs, estimate, isNew }} />
      <div className="space-y-2 md:space-y-4">
        {report.firstDay && <Glance {...{ accountId, review, estimate }} />}
        <Meters {...{ status, stale, estimate }} lastHour={report.lastHour} />
      </div>
      {isNew && <FirstCall {...{ accountId, gatewayUrl }} keys={status.keys} />}
      {report.firstDay && (
        <History
          {...{ accountId, thisMonth, filter, report }}
          query={usageQuery}
          onFilter={setFilter}
        />
      )}
      <IncidentsCard accountId={accountId} review={review} />
      {forecast?.estimate && !isNew && <ForecastCard forecast={forecast} status={status} />}
    </div>
  );
}

function LastCall({ at, now, stale }: { at: string | null; now: string; stale: boolean }) {
  const t = useTranslations("usage");
  const { ago } = useTimes(now);
  const text = stale ? t("offline") : at && t("lastCall", { ago: ago(at) });
  const isRecent = !stale && at !== null && Date.parse(now) - Date.parse(at) < HOUR_MS;
  if (!text) return null;
  return (
    <p className="text-muted flex grow items-center gap-1.5 text-[0.8125rem]">
      <span className="grow text-right">{text}</span>
      <span
        className={clsx("size-1.5 shrink-0 rounded-full", isRecent ? "bg-ok" : "bg-line-strong")}
      />
    </p>
  );
}

/** A query has no data while its first request fails. This keeps the data from before. */
function useLastKnown<Data>(data: Data | undefined): Data | undefined {
  const [known, setKnown] = useState(data);
  if (data !== undefined && data !== known) setKnown(data);
  return data ?? known;
}
