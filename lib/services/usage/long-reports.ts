import { setImmediate as nextTurn } from "node:timers/promises";
import type { Period } from "@/lib/contracts/schemas/filter";
import { addDays, dayOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { refuseAsBusy } from "@/lib/services/problem";
import { rangeOf } from "./range-of";

const SHORT_DAYS = 92;

/** A report over a long period can read all of an account's rows, so those are made one by one. */
export function queuedIfLong<Report>(
  { bounds, clock }: Runtime,
  period: Period,
  report: () => Promise<Report>,
): Promise<Report> {
  const { from, until } = rangeOf(period, dayOf(clock()));
  if (until <= addDays(from, SHORT_DAYS)) return report();
  // SQLite answers without yielding, so other requests get a turn first.
  return bounds.longReports(() => nextTurn().then(report)) ?? refuseAsBusy("reports_busy");
}
