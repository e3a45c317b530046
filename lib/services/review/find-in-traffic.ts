import { findingOf, type Finding } from "@/lib/core/health/finding";
import { timeOfMinute } from "@/lib/core/health/provider";
import {
  areManyRefused,
  ERROR_WINDOW_MINUTES,
  isFailing,
  RATE_REFUSALS,
  requestsOf,
  volumeExceeded,
} from "@/lib/core/health/traffic";
import { sum } from "@/lib/core/numbers";
import { dayOf, daysEnding, eachDay, minuteOf, startMs, type Day } from "@/lib/core/periods";
import { isRefusal } from "@/lib/core/provider/error-codes";
import { NO_COUNTS } from "@/lib/core/usage/counts";
import type { Runtime } from "@/lib/runtime/current";

const USUAL_DAYS = 30;

/** The account's counts today, and on each whole day before it. Days are UTC. */
export async function readDays({ clock, store }: Runtime, accountId: string) {
  const today = dayOf(clock());
  const range = daysEnding(today, USUAL_DAYS);
  const { firstDay = today, byDay } = await store.demand.days(accountId, range);
  const countsOn = (day: Day) => byDay.get(day) ?? NO_COUNTS;
  const earlier = eachDay(range).filter((day) => day > firstDay && day < today);
  return { today: countsOn(today), earlier: earlier.map(countsOn) };
}

/** Unusual errors, refusals and volume. */
export async function findInTraffic(
  { clock, store }: Runtime,
  accountId: string,
  { today, earlier }: Awaited<ReturnType<typeof readDays>>,
): Promise<Finding[]> {
  const nowMs = clock();
  const until = minuteOf(nowMs) + 1;
  const from = until - ERROR_WINDOW_MINUTES;
  const recent = await store.demand.since(accountId, from);
  const failures =
    recent.errors + recent.refused > 0
      ? await store.review.failures(accountId, { from, until })
      : [];

  /** The evidence is narrowed to an app and a code only where that leaves nothing out. */
  function factsOf(rows: typeof failures, count: number) {
    const only = (column: "integrationId" | "code") =>
      rows.every((row) => row[column] === rows[0]?.[column]) ? rows[0]?.[column] : undefined;
    return {
      names: [...new Set(rows.map(({ name }) => name))],
      count,
      total: requestsOf(recent),
      minutes: ERROR_WINDOW_MINUTES,
      evidence: {
        from: timeOfMinute(from),
        to: timeOfMinute(until),
        integration: only("integrationId"),
        code: only("code"),
      },
    };
  }

  const findings: Finding[] = [];
  if (isFailing(recent, earlier)) {
    const errors = failures.filter(({ code }) => !isRefusal(code));
    findings.push(findingOf("failing", factsOf(errors, recent.errors)));
  }
  for (const kind of new Set(Object.values(RATE_REFUSALS))) {
    const rows = failures.filter(
      ({ code }) => RATE_REFUSALS[code as keyof typeof RATE_REFUSALS] === kind,
    );
    const count = sum(rows.map((row) => row.count));
    if (areManyRefused(count, recent)) findings.push(findingOf(kind, factsOf(rows, count)));
  }
  const usual = volumeExceeded(today.calls, earlier);
  if (usual !== undefined) {
    const evidence = {
      from: new Date(startMs(dayOf(nowMs))).toISOString(),
      to: timeOfMinute(until),
    };
    findings.push(findingOf("highVolume", { count: today.calls, usual, evidence }));
  }
  return findings;
}
