import { HOUR_MS } from "@/lib/core/periods";
import { Bell, SlidersHorizontal, Zap } from "lucide-react";
import { Card } from "@/components/ui/card";
import { useShortList } from "@/components/usage/use-short-list";
import type { Mark } from "@/lib/contracts/schemas/activity";
import { around } from "./calendar";
import { spanQuery } from "./period";
import { useWords } from "./use-words";
import { ViewLink } from "./view-link";

const ICONS = {
  incident: <Zap className="text-danger size-3.5 shrink-0" />,
  alert: <Bell className="text-warn size-3.5 shrink-0" />,
  change: <SlidersHorizontal className="text-muted size-3.5 shrink-0" />,
};

export const MarkIcon = ({ kind }: Pick<Mark, "kind">) => ICONS[kind];

/** The chart's marks in words. */
export function MarksCard({ marks }: { marks: Mark[] }) {
  const { t, date, time, span } = useWords();
  const { items, toggle } = useShortList(marks.toReversed(), 5);

  function when({ at, until }: Mark): string {
    const fromMs = Date.parse(at);
    if (until) return span({ fromMs, untilMs: Date.parse(until) });
    const start = `${date(fromMs)}, ${time(fromMs)}`;
    return until === null ? t("marks.lasting", { time: start }) : start;
  }

  return (
    <Card title={t("marks.title")}>
      <ul className="divide-y text-[0.8125rem]">
        {items.map((mark, index) => (
          <li key={index} className="flex gap-2.5 py-2 first:pt-0 last:pb-0 [&>svg]:mt-0.5">
            <MarkIcon kind={mark.kind} />
            <div className="flex min-w-0 grow flex-wrap justify-between gap-x-4">
              <p className="wrap-anywhere">
                {mark.title}{" "}
                <span className="text-muted">
                  {["", t(`marks.${mark.kind}`), ...(mark.by ? [mark.by] : [])].join(" · ")}
                </span>
              </p>
              <ViewLink to={spanQuery(around(Date.parse(mark.at), HOUR_MS))}>{when(mark)}</ViewLink>
            </div>
          </li>
        ))}
      </ul>
      {toggle}
    </Card>
  );
}
