import { Histogram as Metric, type Registry } from "prom-client";
import type { LedgerStatus } from "@/lib/contracts/schemas/status";
import { sum } from "@/lib/core/numbers";
import { bandLimitMs, bandMiddleMs, type Histogram } from "@/lib/core/usage/latency";

const NAME = "forbrug_provider_latency_seconds";
/** Every other band from 7.5 ms to 47 s, so that each bucket is about twice the last. */
const BANDS = Array.from({ length: 14 }, (_, index) => 6 + 2 * index);

function seriesOf(labels: Record<string, string>, histogram: Histogram) {
  const series = (suffix: string, value: number, le?: string) => ({
    metricName: `${NAME}_${suffix}`,
    labels: le ? { ...labels, le } : labels,
    value,
  });
  return [
    ...BANDS.map((band) =>
      series(
        "bucket",
        sum(histogram.slice(0, band + 1)),
        (bandLimitMs(band) / 1000).toPrecision(3),
      ),
    ),
    series("bucket", sum(histogram), "+Inf"),
    series("sum", sum(histogram.map((count, band) => count * bandMiddleMs(band))) / 1000),
    series("count", sum(histogram)),
  ];
}

/** prom-client counts only one observation at a time, so the metric is given its series ready-made. */
export function addLatencyHistogram(
  registry: Registry,
  { keys }: LedgerStatus,
  latencies: Map<string, Histogram>,
): void {
  const help = "The provider's time to the first byte, this month. The sum is an estimate.";
  const values = keys.flatMap(({ integrationId, name }) =>
    seriesOf(
      { integration_id: integrationId, integration: name },
      latencies.get(integrationId) ?? [],
    ),
  );
  const get = () => Promise.resolve({ name: NAME, help, type: "histogram", values });
  registry.registerMetric(
    Object.assign(new Metric({ name: NAME, help, registers: [] }), { get, getForPromString: get }),
  );
}
