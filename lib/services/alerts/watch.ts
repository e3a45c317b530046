import {
  alertOf,
  RECURRING_KEY_ALERTS,
  RECURRING_TRAFFIC_ALERTS,
  type AlertType,
} from "@/lib/core/alerts/alert";
import { errorAlerts, volumeAlerts } from "@/lib/core/alerts/traffic";
import { addDays, daysOfMonth, type Day } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/create";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getStatus } from "@/lib/services/status/get-status";
import { getUsage } from "@/lib/services/usage/get-usage";
import { raiseAlerts } from "./raise-alerts";
import { monthFacts, statusAlerts } from "./status-alerts";

export async function watchStatus(runtime: Runtime, accountId: string): Promise<void> {
  const settings = await runtime.store.alerts.settings(accountId);
  const found = statusAlerts(await getStatus(runtime, accountId), settings.levels);
  await raiseAlerts(runtime, accountId, found, RECURRING_KEY_ALERTS);
}

export async function watchTraffic(runtime: Runtime, accountId: string): Promise<void> {
  const { days, lastHour, firstDay } = await getUsage(runtime, accountId);
  const today = days.pop();
  if (!today || !firstDay) return;
  const earlier = days.filter(({ date }) => date > firstDay);
  const found = [
    ...errorAlerts(lastHour, earlier),
    ...volumeAlerts(today.date, today.calls, earlier),
  ];
  await raiseAlerts(runtime, accountId, found, RECURRING_TRAFFIC_ALERTS);
}

export async function watchForecast(runtime: Runtime, accountId: string): Promise<void> {
  const { month, estimate } = await getForecast(runtime, accountId);
  if (!estimate) return;
  const status = await getStatus(runtime, accountId);
  const states = status.buckets
    .filter(({ connected, channel }) => connected && channel !== "test")
    .map(({ state }) => state);
  const facts = monthFacts(status);
  const lastDay = addDays(daysOfMonth(month).until, -1);
  const early = (type: AlertType, date: Day | null, ...occasion: unknown[]) =>
    date && date < lastDay
      ? [alertOf(type, [month, status.plan, ...occasion], { ...facts, date })]
      : [];

  // What has already happened has had its own alert.
  const stopDate = states.includes("stopped")
    ? null
    : (estimate.cap.expected ?? estimate.grace.expected);
  const quotaDate = states.every((state) => state === "ok") ? estimate.quota.expected : null;
  await raiseAlerts(runtime, accountId, [
    ...early("forecast.quota", quotaDate === stopDate ? null : quotaDate),
    ...early("forecast.stop", stopDate, facts.then, facts.capDkk),
  ]);
}
