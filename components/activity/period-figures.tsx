import { CalendarClock, ChartNoAxesColumn } from "lucide-react";
import { Banner } from "@/components/ui/banner";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { pageUrl } from "@/lib/contracts/pages";
import { DAY_MS, monthOfDay } from "@/lib/core/periods";
import { LONGEST_BY_MINUTE_MS, STEPS } from "@/lib/core/usage/activity";
import { holds, lengthOf } from "./calendar";
import { FailuresCard } from "./failures-card";
import { MarksCard } from "./marks-card";
import { chartedSpan } from "./period";
import { slotsOf } from "./slots";
import { TimelineCard } from "./timeline-card";
import { Totals } from "./totals";
import type { Answers } from "./use-answers";
import { useWords } from "./use-words";

interface Props extends Answers {
  accountId: string;
  onMore?: () => void;
}

/** What is known of a period, or why nothing is. */
export function PeriodFigures({ accountId, period, filter, activity, failures, onMore }: Props) {
  const { t, format } = useWords();
  const [nowMs, keptFromMs] = [Date.parse(activity.now), Date.parse(activity.keptFrom)];
  const whyNotKept = t(
    keptFromMs > nowMs - STEPS.hour.keptMs ? "notKept.upgrade" : "notKept.retention",
    {
      time: format.dateTime(keptFromMs),
      days: STEPS.hour.keptMs / DAY_MS,
    },
  );

  if (period.untilMs <= keptFromMs) {
    return (
      <Card>
        <EmptyState icon={<CalendarClock />} title={t("notKept.title")} description={whyNotKept}>
          <ButtonLink href={pageUrl("usage", accountId, { month: monthOfDay(period.day) })}>
            {t("notKept.totals")}
          </ButtonLink>
        </EmptyState>
      </Card>
    );
  }
  if (period.fromMs > nowMs) {
    return (
      <Card>
        <EmptyState icon={<CalendarClock />} title={t("empty.future")} />
      </Card>
    );
  }

  const span = chartedSpan(period);
  const slots = slotsOf(span, activity, format);
  const current =
    period.unit === "minute" ? slots.find((slot) => holds(slot, period.fromMs)) : undefined;
  const { calls, errors, refused, cacheHits } = activity.total;
  const isEmpty = calls + errors + refused + cacheHits === 0;

  return (
    <>
      {period.fromMs < keptFromMs && <Banner tone="neutral">{whyNotKept}</Banner>}
      {activity.step === "hour" && lengthOf(span) <= LONGEST_BY_MINUTE_MS && (
        <Banner tone="neutral">{t("noMinutes")}</Banner>
      )}
      {isEmpty ? (
        <Card>
          <EmptyState
            icon={<ChartNoAxesColumn />}
            title={t("empty.title")}
            description={t(filter.integration || filter.endpoint ? "empty.filtered" : "empty.body")}
          />
        </Card>
      ) : (
        <>
          <Totals figures={current?.figures ?? activity.total} />
          {slots.length > 1 && <TimelineCard report={activity} {...{ span, slots, current }} />}
        </>
      )}
      {activity.marks.length > 0 && <MarksCard marks={activity.marks} />}
      {!isEmpty && (
        <FailuresCard report={failures} code={filter.code} {...{ period, nowMs, onMore }} />
      )}
    </>
  );
}
