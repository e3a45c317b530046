import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import type { Review } from "@/lib/contracts/schemas/review";
import { MINUTE_MS } from "@/lib/core/periods";
import { useFormat } from "@/lib/i18n/use-format";
import { FigureLink } from "./figure-link";
import { activityUrl } from "./links";
import { useShortList } from "./use-short-list";
import { useTimes } from "./use-times";

/** An incident's chart also shows the ordinary minutes around it. */
const MARGIN_MS = 15 * MINUTE_MS;

const timeOf = (ms: number) => new Date(ms).toISOString();

/** When the provider was slow or down. Hidden if it has not been. */
export function IncidentsCard({ accountId, review }: { accountId: string; review: Review }) {
  const t = useTranslations("usage.provider");
  const format = useFormat();
  const { length } = useTimes(review.now);
  const { items, toggle } = useShortList(review.provider.incidents, 3);
  if (items.length === 0) return null;
  return (
    <Card id="incidents" title={t("incidents")} description={t("about")}>
      <ul className="divide-y">
        {items.map(({ from, until, state, hurt }) => {
          const [fromMs, untilMs] = [Date.parse(from), Date.parse(until ?? review.now)];
          // Whole minutes, so that the link stays the same from one second to the next.
          const endMs = untilMs - (untilMs % MINUTE_MS) + MARGIN_MS;
          const slice = { from: timeOf(fromMs - MARGIN_MS), to: timeOf(endMs) };
          return (
            <li
              key={from}
              className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2.5 first:pt-0 last:pb-0"
            >
              <Badge tone={state === "down" ? "danger" : "warn"}>{t(`states.${state}`)}</Badge>
              <FigureLink href={activityUrl(accountId, slice)} className="mr-auto">
                {format.dateTime(fromMs)}
              </FigureLink>
              <span className="text-muted text-[0.8125rem] tabular-nums">
                {t(until ? "lasted" : "lasting", { length: length(untilMs - fromMs), hurt })}
              </span>
            </li>
          );
        })}
      </ul>
      {toggle}
    </Card>
  );
}
