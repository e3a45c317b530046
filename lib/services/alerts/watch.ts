import {
  alertOf,
  RECURRING_KEY_ALERTS,
  RECURRING_TRAFFIC_ALERTS,
  type AlertType,
} from "@/lib/core/alerts/alert";
import { ERROR_WINDOW_MINUTES, errorAlerts, volumeAlerts } from "@/lib/core/alerts/traffic";
import {
  addDays,
  dayOf,
  daysEnding,
  daysOfMonth,
  eachDay,
  minuteOf,
  type Day,
} from "@/lib/core/periods";
import { NO_COUNTS } from "@/lib/core/usage/counts";
import type { Runtime } from "@/lib/runtime/create";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getStatus } from "@/lib/services/status/get-status";
import { quietCalls } from "./quiet-calls";
import { raiseAlerts } from "./raise-alerts";
import { monthFacts, statusAlerts } from "./status-alerts";

const USUAL_DAYS = 30;

/** Returns how many calls can pass before the account needs another look. */
export async function watchStatus(runtime: Runtime, accountId: string): Promise<number> {
  const { levels } = await runtime.store.alerts.settings(accountId);
  const status = await getStatus(runtime, accountId);
  await raiseAlerts(runtime, accountId, statusAlerts(status, levels), RECURRING_KEY_ALERTS);
  return quietCalls(status, levels);
}

export async function watchTraffic(runtime: Runtime, accountId: string): Promise<void> {
  const nowMs = runtime.clock();
  const today = dayOf(nowMs);
  const range = daysEnding(today, USUAL_DAYS);
  const fromMinute = minuteOf(nowMs) + 1 - ERROR_WINDOW_MINUTES;
  const { firstDay, byDay, recent } = await runtime.store.demand.traffic(
    accountId,
    range,
    fromMinute,
  );
  if (!firstDay) return;
  const countsOn = (day: Day) => byDay.get(day) ?? NO_COUNTS;
  const earlier = eachDay(range)
    .filter((day) => day > firstDay && day < today)
    .map(countsOn);
  const found = [
    ...errorAlerts(recent, earlier),
    ...volumeAlerts(today, countsOn(today).calls, earlier),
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
