import { median, sum } from "@/lib/core/numbers";
import { LEAST_WEEKS, type DayOfHours } from "./usual";

const TIMES = 3;
const LEAST = { calls: 100, errors: 20 };

/** One app's run of unusual hours. They are counted from the day's midnight. */
export interface Stretch {
  kind: "more" | "fewer" | "errors";
  integration: string;
  from: number;
  until: number;
  calls: number;
  usual: number;
  hasErrors: boolean;
  /** How far from the usual it was, in calls. An error weighs as five. */
  weight: number;
}

/**
 * The stretches of a day in which an app did what it has not done at that time in earlier weeks. The
 * hours on each side count as that time too, so that a job that starts a little late is no change.
 * `wholeHours` have ended, and only they can have had too few calls.
 */
export function stretchesOf(day: DayOfHours, earlier: DayOfHours[], wholeHours: number): Stretch[] {
  if (earlier.length < LEAST_WEEKS) return [];
  const apps = new Set([day, ...earlier].flat().flatMap((hour) => [...(hour?.byApp.keys() ?? [])]));
  const stretches: Stretch[] = [];

  for (const integration of apps) {
    for (let hour = 0; hour < day.length; hour += 1) {
      const count = (of: DayOfHours, column: keyof typeof LEAST, at = hour) =>
        of[at]?.byApp.get(integration)?.[column] ?? 0;
      const usually = (column: keyof typeof LEAST, at = hour) =>
        median(earlier.map((week) => count(week, column, at)));
      const near = (column: keyof typeof LEAST) =>
        [-1, 0, 1].map((step) => usually(column, hour + step));
      const isHigh = (column: keyof typeof LEAST) =>
        count(day, column) >= LEAST[column] &&
        count(day, column) >= TIMES * Math.max(...near(column));

      const [calls, usual, hasErrors] = [count(day, "calls"), usually("calls"), isHigh("errors")];
      const isLow =
        hour < wholeHours &&
        usual - calls >= LEAST.calls &&
        calls * TIMES <= Math.min(...near("calls"));
      const kind = isHigh("calls")
        ? "more"
        : hasErrors
          ? "errors"
          : isLow && Math.min(...near("calls")) > 0
            ? "fewer"
            : null;
      if (!kind) continue;

      const extraErrors = hasErrors ? count(day, "errors") - usually("errors") : 0;
      const weight = sum([
        kind === "errors" ? 0 : Math.abs(calls - usual),
        (extraErrors * LEAST.calls) / LEAST.errors,
      ]);
      extend(stretches, {
        kind,
        integration,
        from: hour,
        until: hour + 1,
        calls,
        usual,
        hasErrors,
        weight,
      });
    }
  }
  return stretches;
}

function extend(stretches: Stretch[], next: Stretch): void {
  const last = stretches.at(-1);
  if (
    last?.integration !== next.integration ||
    last.kind !== next.kind ||
    last.until !== next.from
  ) {
    stretches.push(next);
    return;
  }
  last.until = next.until;
  last.hasErrors ||= next.hasErrors;
  for (const column of ["calls", "usual", "weight"] as const) last[column] += next[column];
}
