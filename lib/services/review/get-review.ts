import type { Forecast } from "@/lib/contracts/schemas/forecast";
import type { Review } from "@/lib/contracts/schemas/review";
import type { Account } from "@/lib/core/account";
import { findingOf, worstFirst } from "@/lib/core/health/finding";
import { datesAhead, monthFindings } from "@/lib/core/health/month-findings";
import { DAY_MS, MINUTE_MS, minuteOf } from "@/lib/core/periods";
import { STEPS } from "@/lib/core/usage/activity";
import type { Runtime } from "@/lib/runtime/current";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getMonthStatus } from "@/lib/services/status/get-status";
import { compareDays } from "./compare-days";
import { findInTraffic, readDays } from "./find-in-traffic";
import { findSilences } from "./find-silences";
import { remembered } from "./remember";
import { reviewProvider } from "./review-provider";

/** Longer than a weekend, in which an office makes no calls. */
const NO_CALLS_MS = 3 * DAY_MS;

const forecasts = remembered<Forecast>();
const days = remembered<Awaited<ReturnType<typeof readDays>>>();

/** Does the address search work, and what changed? What takes a month of rows is read once a minute. */
export async function getReview(
  runtime: Runtime,
  account: Account,
  timeZone = "UTC",
): Promise<Review> {
  const { store } = runtime;
  const nowMs = runtime.clock();
  const minute = minuteOf(nowMs);
  const status = await getMonthStatus(runtime, account.id);
  const { levels } = await store.alerts.settings(account.id);
  const span = await store.review.span(account.id);
  const { provider, findings } = await reviewProvider(runtime, account);

  findings.push(
    ...monthFindings(status, levels),
    ...(await findInTraffic(
      runtime,
      account.id,
      await days(account, [minute], () => readDays(runtime, account.id)),
    )),
    ...(await findSilences(runtime, account.id)),
  );

  const { plan, budget, keys, limits, shares } = status;
  const terms = [
    plan,
    budget?.mode,
    budget?.capDkk,
    keys,
    limits.map((it) => it.limit),
    shares.map((it) => it.percent),
  ];
  const { estimate } = await forecasts(account, [minute, terms], () =>
    getForecast(runtime, account.id),
  );
  const day = estimate && datesAhead(status, estimate).stop;
  if (day) findings.push(findingOf("stopAhead", { day }));

  const lastMs = Math.max(
    (span.lastMinute ?? 0) * MINUTE_MS,
    (span.lastHour ?? 0) * STEPS.hour.ms,
    span.hoursSinceMs ?? 0,
  );
  const lastCallAt = lastMs > 0 ? new Date(lastMs).toISOString() : null;
  if (lastCallAt && keys.length > 0 && nowMs - lastMs >= NO_CALLS_MS)
    findings.push(findingOf("noCalls", { since: lastCallAt }));

  return {
    now: status.now,
    findings: worstFirst(findings),
    lastCallAt,
    provider,
    ...(await compareDays(runtime, account, timeZone, span)),
  };
}
