import { setImmediate as nextTurn } from "node:timers/promises";
import type { Period } from "@/lib/contracts/schemas/filter";
import { addDays, dayOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { refuseAsBusy } from "@/lib/services/problem";
import { rangeOf } from "./range-of";

const SHORT_DAYS = 92;

/** Makes costly reports one by one. SQLite answers without yielding, so others get a turn first. */
export const queued = <Report>({ bounds }: Runtime, report: () => Promise<Report>) =>
  bounds.longReports(() => nextTurn().then(report)) ?? refuseAsBusy("reports_busy");

/** A report over a long period can read all of an account's rows. */
export function queuedIfLong<Report>(
  runtime: Runtime,
  period: Period,
  report: () => Promise<Report>,
): Promise<Report> {
  const { from, until } = rangeOf(period, dayOf(runtime.clock()));
  return until <= addDays(from, SHORT_DAYS) ? report() : queued(runtime, report);
}
