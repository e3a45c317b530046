import { Card } from "@/components/ui/card";
import { Stat } from "@/components/ui/stat";
import type { ActivityFigures } from "@/lib/contracts/schemas/activity";
import { useWords } from "./use-words";
import { ViewLink } from "./view-link";

export function Totals({ figures }: { figures: ActivityFigures }) {
  const { t, format, latency } = useWords();
  const failed = (count: number) =>
    count === 0 ? (
      format.count(0)
    ) : (
      <ViewLink
        to={{ code: undefined }}
        toFailures
        className="decoration-line-strong rounded-xs underline decoration-1 underline-offset-4"
      >
        {format.count(count)}
      </ViewLink>
    );
  return (
    <Card>
      <div className="grid grid-cols-3 gap-x-3 gap-y-4 *:flex *:flex-col *:justify-between md:grid-cols-6">
        <Stat label={t("calls")} value={format.count(figures.calls)} />
        <Stat label={t("errors")} value={failed(figures.errors)} />
        <Stat label={t("refused")} value={failed(figures.refused)} />
        <Stat label={t("cacheHits")} value={format.count(figures.cacheHits)} />
        <Stat label={t("p50")} value={latency(figures.p50Ms)} />
        <Stat label={t("p95")} value={latency(figures.p95Ms)} />
      </div>
    </Card>
  );
}
