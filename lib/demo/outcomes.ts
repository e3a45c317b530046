import type { Failure } from "@/lib/core/ledger/usage-delta";
import type { Endpoint } from "@/lib/core/provider/endpoints";
import { isRefusal } from "@/lib/core/provider/error-codes";
import { routeOf } from "@/lib/core/provider/routes";
import { noActivity, type Activity } from "@/lib/core/usage/activity";
import { addLatency } from "@/lib/core/usage/latency";
import type { Profile } from "./profiles";
import { deal, jitter, roundByChance, type Random } from "./random";
import type { Slot } from "./slots";

/** How the requests to one endpoint in one slot went. */
export interface Outcome {
  endpoint: Endpoint;
  activity: Activity;
  /** The sum over its calls. */
  latencyMs: number;
  failures: (Failure & { count: number })[];
}

/** Factors on an endpoint's usual latency, and how common each is. */
const LATENCIES = { factors: [0.55, 0.75, 1, 1.4, 2.2, 4.5], weights: [15, 30, 32, 15, 6.5, 1.5] };
const SLOW_MS = 4_000;
/** What stands in front of a provider that is down answers at once. */
const FAILED_MS = 9;

export function outcomesOf(profile: Profile, slot: Slot, isSlow: boolean, random: Random) {
  const weights = profile.endpoints.map(({ weight }) => weight);
  const [callShares, failedShares] = [slot.calls, slot.failed ?? 0].map((total) =>
    deal(random, total, weights),
  );
  const hitShare = profile.signals.find(([signal]) => signal === "cache_hit")?.[1] ?? 0;

  return profile.endpoints.flatMap((mix, index): Outcome[] => {
    const { endpoint, path, missRate = 0 } = mix;
    const usual = callShares?.[index] ?? 0;
    const failed = failedShares?.[index] ?? 0;
    const misses = endpoint === "adresser" ? (slot.misses ?? 0) : 0;
    const refused = index === 0 ? (slot.refused ?? 0) : 0;
    const calls = usual + misses;
    if (calls + failed + refused === 0) return [];

    const route = routeOf(path.replace(/\?.*/, ""));
    const notFound = misses + roundByChance(random, usual * missRate);
    const failures = (
      [
        { route: mix.missRoute ?? route, status: 404, code: "not_found", count: notFound },
        { route, status: 503, code: "http_503", count: failed },
        { route, status: 429, code: "rate_limit_per_minute", count: refused },
      ] as const
    ).filter(({ count }) => count > 0);

    const activity = noActivity();
    Object.assign(activity, { calls, failed, attempts: calls + failed });
    activity.hits = roundByChance(random, usual * hitShare);
    for (const { code, count } of failures)
      activity[isRefusal(code) ? "refused" : "errors"] += count;

    let latencyMs = 0;
    const typicalMs = (isSlow ? SLOW_MS : mix.latencyMs) * jitter(random, 0.12);
    deal(random, calls, LATENCIES.weights).forEach((count, band) => {
      const ms = Math.round(typicalMs * (LATENCIES.factors[band] ?? 1));
      addLatency(activity.latency, ms, count);
      latencyMs += ms * count;
    });
    addLatency(activity.latency, FAILED_MS, failed);
    return [{ endpoint, activity, latencyMs, failures }];
  });
}
