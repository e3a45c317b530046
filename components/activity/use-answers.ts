import { useState } from "react";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import type { ActivityReport, FailuresReport } from "@/lib/contracts/schemas/activity";
import { MOST_FAILURES } from "@/lib/core/usage/activity";
import type { Period } from "./period";
import { FIRST_FAILURES, pollMsOf, type Queries } from "./requests";

/** Both reports, with the period and the filter that they answer. */
export interface Answers {
  period: Period;
  filter: Queries["failures"];
  activity: ActivityReport;
  failures: FailuresReport;
}

/**
 * While another period loads, `answers` stays the last whole pair, so that no figure is drawn on
 * another period's axis and the keyboard keeps its place. It is dropped if the loading fails.
 */
export function useAnswers(id: string, period: Period, asked: Queries, openedMs: number) {
  const [last, setLast] = useState<Answers>();
  const [longList, setLongList] = useState<string>();
  const list = JSON.stringify(asked.failures);
  const limit = String(longList === list ? MOST_FAILURES : FIRST_FAILURES);
  const nowMs = Math.max(openedMs, last ? Date.parse(last.activity.now) : 0);

  const pollMs = pollMsOf(period, nowMs);
  const activityQuery = useLiveQuery(api.getActivity({ id }, asked.activity), pollMs);
  const failuresQuery = useLiveQuery(api.getFailures({ id }, { ...asked.failures, limit }), pollMs);
  const queries = [activityQuery, failuresQuery];

  const activity = activityQuery.isPlaceholderData ? undefined : activityQuery.data;
  const failures = failuresQuery.isPlaceholderData ? undefined : failuresQuery.data;
  const own = activity && failures && { period, filter: asked.failures, activity, failures };
  if (own && (activity !== last?.activity || failures !== last?.failures)) setLast(own);
  const hasFailed = queries.some(
    (it) => it.errorUpdateCount > 0 && (it.isPlaceholderData || !it.data),
  );

  return {
    answers: own ?? (hasFailed ? undefined : last),
    isLoading: !own && !hasFailed,
    hasFailed,
    queries,
    nowMs,
    showMore: longList === list ? undefined : () => setLongList(list),
  };
}
