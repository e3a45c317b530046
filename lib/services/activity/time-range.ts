import type { ActivityQuery } from "@/lib/contracts/schemas/activity";
import { DAY_MS } from "@/lib/core/periods";
import { LONGEST_AT_ONCE_MS, periodOf, STEPS, type Step } from "@/lib/core/usage/activity";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "../problem";
import { queued } from "../usage/long-reports";

export interface TimeRange {
  fromMs: number;
  untilMs: number;
  /** Hours are pruned, and an earlier version kept none. */
  keptFromMs: number;
  nowMs: number;
}

export async function timeRangeOf(
  { clock, store }: Runtime,
  accountId: string,
  { from, to }: ActivityQuery,
): Promise<TimeRange> {
  const nowMs = clock();
  const untilMs = to ? Date.parse(to) : nowMs + 1;
  const fromMs = from ? Date.parse(from) : untilMs - DAY_MS;
  if (untilMs < fromMs) throw new Problem(400, "range_backwards", { field: "to" });

  const hoursSinceMs = (await store.activity.hoursSinceMs(accountId)) ?? 0;
  const oldestMs = periodOf("hour", nowMs - STEPS.hour.keptMs) * STEPS.hour.ms;
  return { fromMs, untilMs, keptFromMs: Math.max(oldestMs, hoursSinceMs), nowMs };
}

/** The periods that the range touches, as far as anything can be known of them. */
export const periodsOf = (step: Step, { fromMs, untilMs, keptFromMs, nowMs }: TimeRange) => ({
  from: periodOf(step, Math.max(fromMs, keptFromMs)),
  until: periodOf(step, Math.min(untilMs - 1, nowMs)) + 1,
});

/** Only the part of the range that can have rows counts towards its width. */
export function queuedIfWide<Report>(
  runtime: Runtime,
  range: TimeRange,
  report: () => Promise<Report>,
): Promise<Report> {
  const widthMs = Math.min(range.untilMs, range.nowMs) - Math.max(range.fromMs, range.keptFromMs);
  return widthMs > LONGEST_AT_ONCE_MS ? queued(runtime, report) : report();
}
