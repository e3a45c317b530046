import { useEffect } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import type { FailuresReport } from "@/lib/contracts/schemas/activity";
import { sum } from "@/lib/core/numbers";
import { FailureTable } from "./failure-table";
import { Filter } from "./filters";
import type { Period } from "./period";
import { periodName } from "./period-header";
import { useWords } from "./use-words";
import { FAILURES_ID, showTarget } from "./view-link";

interface Props {
  period: Period;
  report: FailuresReport;
  code?: string;
  nowMs: number;
  /** Missing once the list is as long as it gets. */
  onMore?: () => void;
}

export function FailuresCard({ period, report, code, nowMs, onMore }: Props) {
  const words = useWords();
  const { t, format } = words;
  const { failures, codes, total } = report;
  const listed = sum(failures.map(({ count }) => count));
  const hasDates = format.date(period.fromMs) !== format.date(period.untilMs - 1);
  // The list may arrive after the browser has looked for it, as it does for a wide period.
  useEffect(showTarget, []);

  return (
    <Card
      id={FAILURES_ID}
      tabIndex={-1}
      className="outline-none max-sm:[&_select]:w-32"
      title={t("failures.title")}
      description={t("failures.total", { count: total, period: periodName(period, words) })}
      actions={
        (code || codes.length > 0) && (
          <Filter
            name="code"
            label={t("failures.code")}
            value={code}
            all={t("failures.allCodes")}
            options={codes.map((it) => [it.code, `${it.code} (${format.count(it.count)})`])}
          />
        )
      }
    >
      {failures.length > 0 && <FailureTable {...{ failures, hasDates, nowMs }} />}
      {listed < total && (
        <div className="text-muted flex flex-wrap items-center justify-between gap-2 border-t pt-3 text-[0.8125rem]">
          <p>{t("failures.partial", { listed })}</p>
          {onMore ? (
            <Button size="sm" onClick={onMore}>
              {t("failures.more")}
            </Button>
          ) : (
            <p>{t("failures.narrow")}</p>
          )}
        </div>
      )}
    </Card>
  );
}
