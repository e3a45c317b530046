import type { ActivityFigures, ActivityReport, Mark } from "@/lib/contracts/schemas/activity";
import { sum } from "@/lib/core/numbers";
import { addDays, DAY_MS, eachDay, type Day } from "@/lib/core/periods";
import { STEPS } from "@/lib/core/usage/activity";
import { dayAt, holds, lengthOf, spanOfDay, type Span, type Zone } from "./calendar";
import { isWide } from "./requests";

export type Figures = ActivityFigures & { callsBy: number[] };

/** The time that one column stands for. */
export interface Slot extends Span {
  /** Set if it is a day. */
  day?: Day;
  /** Missing if it has not begun, or is from before hours were kept. */
  figures?: Figures;
  isFuture: boolean;
  marks: Mark[];
}

export const unitOf = (span: Span, report: ActivityReport) => (isWide(span) ? "day" : report.step);

/** Percentiles cannot be added, so a day has those of its slowest hour. */
function joined(points: Figures[]): Figures | undefined {
  if (points.length < 2) return points[0];
  const total = (pick: (point: Figures) => number) => sum(points.map(pick));
  const slowest = points.reduce((a, b) => ((b.p95Ms ?? -1) > (a.p95Ms ?? -1) ? b : a));
  return {
    calls: total((it) => it.calls),
    errors: total((it) => it.errors),
    refused: total((it) => it.refused),
    cacheHits: total((it) => it.cacheHits),
    p50Ms: slowest.p50Ms,
    p95Ms: slowest.p95Ms,
    callsBy: slowest.callsBy.map((_, app) => total((it) => it.callsBy[app] ?? 0)),
  };
}

/** Stays within the days that can have hours, however wide the span. */
function daysIn(span: Span, zone: Zone, nowMs: number) {
  const from = dayAt(zone, Math.max(span.fromMs, nowMs - STEPS.hour.keptMs - DAY_MS));
  const until = addDays(dayAt(zone, Math.min(span.untilMs - 1, nowMs)), 1);
  return eachDay({ from, until }).map((day) => ({ day, ...spanOfDay(zone, day) }));
}

const stepsIn = (span: Span, stepMs: number): Span[] =>
  Array.from({ length: Math.ceil(lengthOf(span) / stepMs) }, (_, index) => {
    const fromMs = span.fromMs - (span.fromMs % stepMs) + index * stepMs;
    return { fromMs, untilMs: fromMs + stepMs };
  });

/** An incident is in every slot that it lasted into. */
function isIn(slot: Span, { at, until }: Mark, nowMs: number): boolean {
  if (until === undefined) return holds(slot, Date.parse(at));
  return Date.parse(at) < slot.untilMs && slot.fromMs < (until ? Date.parse(until) : nowMs);
}

/** One slot for each minute, hour or day of the span, whether or not anything is known of it. */
export function slotsOf(span: Span, report: ActivityReport, zone: Zone): Slot[] {
  const nowMs = Date.parse(report.now);
  const spans = isWide(span) ? daysIn(span, zone, nowMs) : stepsIn(span, STEPS[report.step].ms);
  const points = report.points.map((point) => ({ ...point, atMs: Date.parse(point.at) }));
  return spans.map((slot) => ({
    ...slot,
    figures: joined(points.filter(({ atMs }) => holds(slot, atMs))),
    isFuture: slot.fromMs > nowMs,
    marks: report.marks.filter((mark) => isIn(slot, mark, nowMs)),
  }));
}
