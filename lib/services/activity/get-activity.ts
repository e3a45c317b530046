import type {
  ActivityFigures,
  ActivityQuery,
  ActivityReport,
} from "@/lib/contracts/schemas/activity";
import { addActivity, noActivity, STEPS, type Activity } from "@/lib/core/usage/activity";
import { percentileMs } from "@/lib/core/usage/latency";
import type { Runtime } from "@/lib/runtime/current";
import { periodsOf, timeRangeOf } from "./time-range";

const LONGEST_BY_MINUTE_MS = 3 * STEPS.hour.ms;

const figuresOf = ({ calls, errors, refused, hits, latency }: Activity): ActivityFigures => ({
  calls,
  errors,
  refused,
  cacheHits: hits,
  p50Ms: percentileMs(latency, 0.5),
  p95Ms: percentileMs(latency, 0.95),
});

export async function getActivity(
  runtime: Runtime,
  accountId: string,
  query: ActivityQuery = {},
): Promise<ActivityReport> {
  const { store } = runtime;
  const range = await timeRangeOf(runtime, accountId, query);
  const { fromMs, untilMs, nowMs } = range;
  const hasMinutes =
    untilMs - fromMs <= LONGEST_BY_MINUTE_MS && fromMs >= nowMs - STEPS.minute.keptMs;
  const step = hasMinutes ? "minute" : "hour";

  const { from, until } = periodsOf(step, range);
  const filter = { integrationId: query.integration, endpoint: query.endpoint };
  const { byPeriod, byIntegration } = await store.activity.sums(accountId, step, {
    from,
    until,
    ...filter,
  });
  const integrations = (await store.integrations.list(accountId))
    .flatMap(({ id, name, removedAt }) => {
      const own = byIntegration.get(id);
      return own ? [{ id, name, removed: removedAt !== null, ...figuresOf(own) }] : [];
    })
    .sort((a, b) => b.calls - a.calls);

  const total = noActivity();
  for (const period of byPeriod.values()) addActivity(total, period);
  const points = Array.from({ length: Math.max(0, until - from) }, (_, index) => {
    const period = byPeriod.get(from + index);
    return {
      at: new Date((from + index) * STEPS[step].ms).toISOString(),
      ...figuresOf(period ?? noActivity()),
      callsBy: integrations.map(({ id }) => period?.callsBy.get(id) ?? 0),
    };
  });
  const keptFrom = new Date(range.keptFromMs).toISOString();
  return { step, keptFrom, points, total: figuresOf(total), integrations };
}
