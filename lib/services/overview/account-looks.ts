import type { LedgerStatus } from "@/lib/contracts/schemas/status";
import type { Account } from "@/lib/core/account";
import { MICROS_PER_KRONE, type Micros } from "@/lib/core/billing/money";
import type { Finding } from "@/lib/core/health/finding";
import { HOUR_MS, MINUTE_MS } from "@/lib/core/periods";
import type { MonthEstimate } from "@/lib/contracts/schemas/forecast";
import type { Runtime } from "@/lib/runtime/current";
import type { Look } from "@/lib/runtime/looks";
import { forecastTerms } from "@/lib/contracts/forecast-terms";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { findInTraffic, readDays } from "@/lib/services/review/find-in-traffic";
import { findSilences } from "@/lib/services/review/find-silences";
import { findAtProvider } from "@/lib/services/review/review-provider";

const FRESH_MS = { trouble: 2_000, traffic: MINUTE_MS, forecast: 15 * MINUTE_MS };
const SHOWN_MS = { traffic: 3 * MINUTE_MS, forecast: HOUR_MS };

interface Signs {
  /** It has an open incident, or enough recent failures for a rule to find something. */
  isTroubled: boolean;
  /** Changes when a demo's history is replaced, or an app's figures are erased. */
  history: unknown;
}

/** What the usage page finds in an account's calls. Trouble that begins or ends voids it at once. */
export const trafficLook = (
  runtime: Runtime,
  { id, isDemo }: Account,
  { isTroubled, history }: Signs,
): Look<Finding[]> => ({
  name: `traffic ${id}`,
  key: JSON.stringify([isTroubled, history]),
  freshMs: isTroubled ? FRESH_MS.trouble : FRESH_MS.traffic,
  shownMs: SHOWN_MS.traffic,
  take: async () => [
    ...(await findAtProvider(runtime, id)).findings,
    ...(await findInTraffic(runtime, id, await readDays(runtime, id))),
    // A demo falls silent whenever nobody looks at it.
    ...(isDemo ? [] : await findSilences(runtime, id)),
  ],
});

/** Each krone that is added to the bill voids it, so that it is never below the bill so far. */
export const forecastLook = (
  runtime: Runtime,
  { id }: Account,
  { history }: Signs,
  status: LedgerStatus,
  billMicros: Micros,
): Look<MonthEstimate | null> => ({
  name: `forecast ${id}`,
  key: JSON.stringify([
    forecastTerms(status),
    status.month,
    status.buckets.map(({ state, limit }) => [state, limit]),
    Math.round(billMicros / MICROS_PER_KRONE),
    history,
  ]),
  freshMs: FRESH_MS.forecast,
  shownMs: SHOWN_MS.forecast,
  take: async () => (await getForecast(runtime, id)).estimate,
});
