import type { UsageFilter } from "@/lib/contracts/schemas/filter";
import type { Share, UsageDay, UsageReport } from "@/lib/contracts/schemas/usage";
import { sum } from "@/lib/core/numbers";
import { dayOf, eachDay, MINUTE_MS, minuteOf } from "@/lib/core/periods";
import { isRefusal } from "@/lib/core/provider/error-codes";
import {
  NO_USAGE,
  byColumn,
  COUNT_COLUMNS,
  type Counts,
  type TimedCounts,
} from "@/lib/core/usage/counts";
import type { Runtime } from "@/lib/runtime/current";
import { rangeOf } from "./range-of";

const RECENT_MINUTES = 60;

export async function getUsage(
  { clock, store }: Runtime,
  accountId: string,
  filter: UsageFilter = {},
): Promise<UsageReport> {
  const nowMs = clock();
  const today = dayOf(nowMs);
  const range = rangeOf(filter, today);
  const { integration: integrationId, endpoint } = filter;
  const slice = { range, integrationId, endpoint };
  const firstMinute = minuteOf(nowMs) + 1 - RECENT_MINUTES;

  const [byDay, busiest, byIntegration, byEndpoint, byCode, byMinute, firstDay, integrations] =
    await Promise.all([
      store.usage.by("day", accountId, slice, today),
      store.usage.busiestMinutes(accountId, slice),
      store.usage.by("integrationId", accountId, { range, endpoint }, today),
      store.usage.by("endpoint", accountId, { range, integrationId }, today),
      store.usage.byCode(accountId, slice),
      store.usage.byMinute(accountId, firstMinute),
      store.usage.firstDay(accountId),
      store.integrations.list(accountId),
    ]);

  const days = eachDay(range).map((date) => {
    const peak = busiest.get(date);
    const busiestMinute = peak ? { at: timeOf(peak.minute), calls: peak.calls } : null;
    return { date, ...countsOf(byDay.get(date)), busiestMinute };
  });

  return {
    filter,
    days,
    total: totalOf(days),
    busiestDay: busiestOf(days),
    firstDay,
    integrations: integrations
      .filter(({ id, key }) => key !== null || byIntegration.has(id) || id === integrationId)
      .map(({ id, name, key }) => ({ id, name, removed: !key, ...shareOf(byIntegration.get(id)) }))
      .sort(mostCallsFirst),
    endpoints: [...byEndpoint]
      .map(([endpoint, sums]) => ({ endpoint, ...shareOf(sums) }))
      .sort((a, b) => mostCallsFirst(a, b) || a.endpoint.localeCompare(b.endpoint)),
    errorCodes: byCode
      .map(({ code, count }) => ({ code, kind: kindOf(code), count }))
      .sort((a, b) => b.count - a.count || a.code.localeCompare(b.code)),
    lastHour: Array.from({ length: RECENT_MINUTES }, (_, index) => ({
      at: timeOf(firstMinute + index),
      ...countsOf(byMinute.get(firstMinute + index)),
    })),
  };
}

const timeOf = (minute: number) => new Date(minute * MINUTE_MS).toISOString();

const kindOf = (code: string) => (isRefusal(code) ? ("refusal" as const) : ("error" as const));

const countsOf = (sums: Counts = NO_USAGE): Counts => byColumn(COUNT_COLUMNS, (name) => sums[name]);

const shareOf = (sums: TimedCounts = NO_USAGE): Share => ({
  ...countsOf(sums),
  latencyMs: sums.timed === 0 ? null : Math.round(sums.latencyMs / sums.timed),
});

const mostCallsFirst = (a: Counts, b: Counts) => b.calls - a.calls;

const totalOf = (days: Counts[]): Counts =>
  byColumn(COUNT_COLUMNS, (name) => sum(days.map((day) => day[name])));

/** Of two days that tie, the later. */
function busiestOf(days: UsageDay[]) {
  const calls = Math.max(1, ...days.map((day) => day.calls));
  const day = days.findLast((candidate) => candidate.calls === calls);
  return day ? { date: day.date, calls } : null;
}
