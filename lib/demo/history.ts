import { emptyCounter, type Counter } from "@/lib/core/ledger/counter";
import type { ErrorCode } from "@/lib/core/provider/error-codes";
import { apportion, sum } from "@/lib/core/numbers";
import { minuteOf, monthOfDay, startMs, type Month } from "@/lib/core/periods";
import { PLANS, type PlanName } from "@/lib/core/billing/plans";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import { listedTerms } from "@/lib/core/billing/terms";
import type { History, Peak } from "@/lib/store/demo-history";
import { weightsByHour } from "./profiles";
import { jitter, pickIndex, seededRandom, type Random } from "./random";
import { MINUTES_A_DAY, minutesPassed, type Volume } from "./volumes";

const RECENT_MINUTES = 60;

/** Every so many days the provider is slow and fails a few calls, for all integrations at once. */
const INCIDENT_EVERY_DAYS = 19;
const INCIDENT = {
  slowdown: 2.2,
  rates: [
    ["http_503", 0.03],
    ["provider_timeout", 0.008],
  ] satisfies [ErrorCode, number][],
};

/** Works daily volumes out into the rows that the gateway would have written for them. */
export function historyOf(volumes: Volume[], plan: PlanName, nowMs: number): History {
  const delta = new UsageDelta();
  const peaks: Peak[] = [];
  const { minuteLimit, quota } = PLANS[plan];

  for (const volume of volumes.filter(({ calls }) => calls > 0)) {
    const { source, day } = volume;
    const random = seededRandom("detail", day, source.profile.name.en);
    addEndpoints(delta, volume, random);
    for (const [signal, share] of source.profile.signals) {
      delta.signal({ ...source, channel: "api" }, day, signal).count = Math.round(
        volume.calls * share,
      );
    }
    const peak = addMinutes(delta, volume, nowMs, random);
    if (!peak) continue;
    peaks.push({ ...peak, calls: Math.min(peak.calls, minuteLimit) });
    if (peak.calls <= minuteLimit) continue;
    // What did not fit was refused, and then served in the next minute.
    const refused = peak.calls - minuteLimit;
    const [main] = source.profile.endpoints;
    delta.day({ ...source, channel: "api", endpoint: main?.endpoint ?? "other" }, day).refused +=
      refused;
    delta.error(source.integrationId, day, "rate_limit_per_minute").count += refused;
  }

  const terms = { ...listedTerms(plan), apiQuota: quota.api };
  return { delta, peaks, months: monthlyCounters(volumes).map((month) => ({ ...month, terms })) };
}

function addEndpoints(delta: UsageDelta, { source, day, calls }: Volume, random: Random) {
  const { endpoints } = source.profile;
  const shares = apportion(
    calls,
    endpoints.map(({ weight }) => weight * jitter(random, 0.15)),
  );
  const isIncident = (minuteOf(startMs(day)) / MINUTES_A_DAY) % INCIDENT_EVERY_DAYS === 0;

  endpoints.forEach(({ endpoint, latencyMs, missRate = 0 }, index) => {
    const share = shares[index];
    if (!share) return;
    const row = delta.day({ ...source, channel: "api", endpoint }, day);
    row.calls = row.timed = share;
    const slowdown = (isIncident ? INCIDENT.slowdown : 1) * jitter(random, 0.12);
    row.latencyMs = Math.round(share * latencyMs * slowdown);

    const rates: [ErrorCode, number][] = [
      ["not_found", missRate],
      ...(isIncident ? INCIDENT.rates : []),
    ];
    for (const [code, rate] of rates) {
      const count = Math.floor(share * rate * jitter(random, 0.6) + random());
      if (count === 0) continue;
      row.errors += count;
      delta.error(source.integrationId, day, code).count += count;
    }
  });
}

/** Writes the day's part of the last hour, and returns the busiest minute before that hour. */
function addMinutes(
  delta: UsageDelta,
  volume: Volume,
  nowMs: number,
  random: Random,
): Peak | undefined {
  const { day, calls, source } = volume;
  const { profile, integrationId } = source;
  const midnight = minuteOf(startMs(day));
  const passed = minutesPassed(day, nowMs);
  const recentFrom = Math.min(passed, Math.max(0, minuteOf(nowMs) - RECENT_MINUTES - midnight));

  const earlierHours = weightsByHour(profile, 0, recentFrom);
  // Cubed, because people type in bursts.
  const recent = Array.from({ length: passed - recentFrom }, (_, offset) => {
    const weight = profile.hours[Math.floor((recentFrom + offset) / 60)] ?? 0;
    return weight * 4 * random() ** 3;
  });
  const [earlier = 0, ...shares] = apportion(calls, [sum(earlierHours), ...recent]);
  shares.forEach((share, offset) => {
    if (share > 0)
      delta.minute(
        { integrationId, endpoint: "autocomplete" },
        midnight + recentFrom + offset,
      ).calls = share;
  });
  if (earlier === 0) return undefined;

  const hour = Math.max(0, pickIndex(random, earlierHours)) * 60;
  const minute = midnight + hour + Math.floor(random() * Math.min(60, recentFrom - hour));
  const busiest = Math.max(
    earlier * profile.peakShare * jitter(random, 0.08),
    earlier / Math.max(1, recentFrom),
  );
  return { day, integrationId, minute, calls: Math.min(earlier, Math.ceil(busiest)) };
}

function monthlyCounters(volumes: Volume[]) {
  const months = new Map<Month, Map<string, Counter>>();
  for (const { source, day, calls } of volumes) {
    const counters = months.get(monthOfDay(day)) ?? new Map<string, Counter>();
    const counter = counters.get(source.keyId) ?? emptyCounter(source.keyId, "api");
    counter.admitted = counter.calls += calls;
    counter.runs = [[0, source.integrationId]];
    months.set(monthOfDay(day), counters.set(source.keyId, counter));
  }
  return [...months].map(([month, counters]) => ({ month, counters: [...counters.values()] }));
}
