import type { Forecast } from "@/lib/contracts/schemas/forecast";
import type { Review } from "@/lib/contracts/schemas/review";
import type { Account } from "@/lib/core/account";
import { allFindings, lastCallOf } from "@/lib/core/health/all-findings";
import { minuteOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { forecastTerms } from "@/lib/contracts/forecast-terms";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getMonthStatus } from "@/lib/services/status/get-status";
import { compareDays } from "./compare-days";
import { findInTraffic, readDays } from "./find-in-traffic";
import { findSilences } from "./find-silences";
import { remembered } from "./remember";
import { reviewProvider } from "./review-provider";

const forecasts = remembered<Forecast>();
const days = remembered<Awaited<ReturnType<typeof readDays>>>();

/** Does the address search work, and what changed? What takes a month of rows is read once a minute. */
export async function getReview(
  runtime: Runtime,
  account: Account,
  timeZone = "UTC",
): Promise<Review> {
  const { store } = runtime;
  const minute = minuteOf(runtime.clock());
  const status = await getMonthStatus(runtime, account.id);
  const { levels } = await store.alerts.settings(account.id);
  const span = await store.review.span(account.id);
  const { provider, findings } = await reviewProvider(runtime, account);

  const traffic = [
    ...findings,
    ...(await findInTraffic(
      runtime,
      account.id,
      await days(store, account, [minute], () => readDays(runtime, account.id)),
    )),
    ...(await findSilences(runtime, account.id)),
  ];
  const { estimate } = await forecasts(store, account, [minute, forecastTerms(status)], () =>
    getForecast(runtime, account.id),
  );
  const lastCallAt = lastCallOf(span);

  return {
    now: status.now,
    findings: allFindings(status, { levels, traffic, estimate, lastCallAt }),
    lastCallAt,
    provider,
    ...(await compareDays(runtime, account, timeZone, span)),
  };
}
