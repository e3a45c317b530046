import type {
  ActivityFigures,
  ActivityQuery,
  ActivityReport,
} from "@/lib/contracts/schemas/activity";
import {
  addActivity,
  LONGEST_BY_MINUTE_MS,
  noActivity,
  STEPS,
  type Activity,
} from "@/lib/core/usage/activity";
import { percentileMs } from "@/lib/core/usage/latency";
import type { Runtime } from "@/lib/runtime/current";
import { getMarks, type Reader } from "./get-marks";
import { listAppNames } from "./list-app-names";
import { periodsOf, queuedIfWide, timeRangeOf } from "./time-range";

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
  reader: Reader = { language: "en" },
): Promise<ActivityReport> {
  const { store } = runtime;
  const range = await timeRangeOf(runtime, accountId, query);
  const { fromMs, untilMs, nowMs } = range;
  const hasMinutes =
    untilMs - fromMs <= LONGEST_BY_MINUTE_MS && fromMs >= nowMs - STEPS.minute.keptMs;
  const step = hasMinutes ? "minute" : "hour";

  const { from, until } = periodsOf(step, range);
  const filter = { integrationId: query.integration, endpoint: query.endpoint };
  const { byPeriod, byIntegration } = await queuedIfWide(runtime, range, () =>
    store.activity.sums(accountId, step, { from, until, ...filter }),
  );
  const integrations = (await listAppNames(runtime, accountId))
    .flatMap((app) => {
      const own = byIntegration.get(app.id);
      return own ? [{ ...app, ...figuresOf(own) }] : [];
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
  return {
    now: new Date(nowMs).toISOString(),
    step,
    keptFrom: new Date(range.keptFromMs).toISOString(),
    points,
    total: figuresOf(total),
    integrations,
    marks: await getMarks(runtime, accountId, range, reader),
  };
}
