import {
  addDays,
  DAY_MS,
  daysEnding,
  daysOfMonth,
  startMs,
  type Day,
  type DayRange,
} from "@/lib/core/periods";
import { Problem } from "@/lib/services/problem";
import type { Period } from "@/lib/contracts/schemas/filter";

const RECENT_DAYS = 30;
const MOST_DAYS = 3_660;

/** A day that has not begun is left out, since it is not a day without calls. */
export function rangeOf(period: Period, today: Day): DayRange {
  const { from, until } = askedFor(period, today);
  const [, end = until] = [from, addDays(today, 1), until].sort();
  if (startMs(end) - startMs(from) > MOST_DAYS * DAY_MS) {
    throw new Problem(400, "range_too_long", { field: "from", values: { most: MOST_DAYS } });
  }
  return { from, until: end };
}

function askedFor({ month, from, to }: Period, today: Day): DayRange {
  if (month && (from ?? to)) throw new Problem(400, "month_and_range", { field: "month" });
  if (from && to && to < from) throw new Problem(400, "range_backwards", { field: "to" });
  if (month) return daysOfMonth(month);
  const recent = daysEnding(to && to < today ? to : today, RECENT_DAYS);
  return { from: from ?? recent.from, until: from && from > today ? from : recent.until };
}
