import { TimeChart, type TimeColumn } from "@/components/charts/time-chart";
import { useTableView } from "@/components/charts/use-table-view";
import { Card } from "@/components/ui/card";
import type { ActivityReport } from "@/lib/contracts/schemas/activity";
import { DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import { lengthOf, type Span } from "./calendar";
import { MarkIcon } from "./marks-card";
import { panelsOf } from "./panels";
import { dayQuery, spanQuery } from "./period";
import { unitOf, type Figures, type Slot } from "./slots";
import { useWords } from "./use-words";
import { follow, useAddress, ViewLink } from "./view-link";

interface Props {
  span: Span;
  report: ActivityReport;
  slots: Slot[];
  /** The open minute. */
  current?: Slot;
}

const queryOf = (slot: Slot) => (slot.day ? dayQuery(slot.day) : spanQuery(slot));

/** The first slot with the most of something, if any has some. */
function highest(slots: Slot[], pick: (figures: Figures) => number): Slot | undefined {
  const values = slots.map(({ figures }) => (figures ? pick(figures) : 0));
  return slots[values.indexOf(Math.max(1, ...values))];
}

export function TimelineCard({ span, report, slots, current }: Props) {
  const words = useWords();
  const { t, format } = words;
  const address = useAddress();
  const unit = unitOf(span, report);
  const panels = panelsOf(report, slots, unit, words);
  const hasDates = format.date(span.fromMs) !== format.date(span.untilMs - 1);

  function nameOf(slot: Slot): string {
    if (slot.day) return format.shortDay(slot.day);
    return hasDates ? `${words.date(slot.fromMs)}, ${words.times(slot)}` : words.times(slot);
  }
  const tickOf = (slot: Slot) =>
    slot.day || lengthOf(span) > 2 * DAY_MS ? words.date(slot.fromMs) : format.time(slot.fromMs);

  const columns = slots.map((slot, index): TimeColumn => {
    const { figures, isFuture, marks } = slot;
    const title = nameOf(slot);
    const details = panels.flatMap((panel) =>
      panel.series.map(({ name, fill, values }) => {
        const value = values[index] ?? null;
        const missing = figures ? "–" : t("unknown");
        return { label: name, color: fill, value: value === null ? missing : panel.format(value) };
      }),
    );
    const { calls = 0, errors = 0, refused = 0 } = figures ?? {};
    const begun = marks.find((mark) => !slots[index - 1]?.marks.includes(mark));
    const notes = marks.map((mark) => mark.title);
    return {
      title,
      tick: tickOf(slot),
      details: [
        { label: t("calls"), value: figures ? format.count(calls) : t("unknown") },
        ...details,
      ],
      notes,
      href: figures && address(queryOf(slot)),
      summary: [t("chart.summary", { title, calls, errors, refused }), ...notes].join(". "),
      isUnknown: !figures && !isFuture,
      marked: slot === current,
      isTroubled: marks.some(({ kind }) => kind === "incident"),
      mark: begun && <MarkIcon kind={begun.kind} />,
    };
  });

  const title = t("chart.title", { unit });
  const { toggle, view } = useTableView(
    {
      title,
      heading: t("chart.column", { unit }),
      columns: columns.filter((_, index) => !slots[index]?.isFuture),
      onOpen: follow,
    },
    <TimeChart
      label={`${title}. ${t("chart.hint")}`}
      unknownLabel={t("unknown")}
      tickEvery={tickEvery(slots)}
      {...{ columns, panels }}
      onOpen={follow}
    />,
  );
  const shortcuts = [
    { label: t("busiest", { unit }), slot: highest(slots, (it) => it.calls) },
    { label: t("worst"), slot: highest(slots, (it) => it.errors + it.refused), toFailures: true },
  ];

  return (
    <Card title={title} actions={toggle}>
      <p className="text-muted -mt-3 mb-3 flex flex-wrap gap-x-4 text-[0.8125rem] leading-6">
        {shortcuts.map(
          ({ label, slot, toFailures }) =>
            slot && (
              <ViewLink key={label} to={queryOf(slot)} toFailures={toFailures && unit === "minute"}>
                {`${label}: ${nameOf(slot)}`}
              </ViewLink>
            ),
        )}
      </p>
      {view}
    </Card>
  );
}

/** Round steps that leave at most five labels, which fit on a phone. */
function tickEvery(slots: Slot[]): number {
  const [first] = slots;
  const steps = first?.day
    ? [1, 2, 7, 14, 21]
    : first && lengthOf(first) === MINUTE_MS
      ? [1, 5, 15, 30, 60]
      : [1, 3, 6, 12, 24];
  return steps.find((step) => slots.length <= 5 * step) ?? slots.length;
}
