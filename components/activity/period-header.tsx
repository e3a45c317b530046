import { ChevronLeft, ChevronRight } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { pageUrl } from "@/lib/contracts/pages";
import { chartedSpan, dayQuery, neighbourQuery, spanQuery, type Period } from "./period";
import { isWide, type Queries } from "./requests";
import { useWords, type Words } from "./use-words";
import { go, useAddress, ViewLink } from "./view-link";

interface Props {
  accountId: string;
  period: Period;
  filter: Queries["activity"];
  nowMs: number;
}

export const periodName = (period: Period, words: Words) =>
  period.unit === "day" ? words.day(period.day) : words.span(period);

/** The period's name, with the ways up to longer periods and along to its neighbours. */
export function PeriodHeader({ accountId, period, filter, nowMs }: Props) {
  const words = useWords();
  const { t, format } = words;
  const nav = useTranslations("common.nav");
  const address = useAddress();
  const { unit, day } = period;
  const { integration, endpoint } = filter;
  const hour = chartedSpan(period);
  const isLast = period.untilMs > nowMs;

  return (
    <div className="min-w-0 grow basis-96">
      <nav
        aria-label={t("trail")}
        className="text-muted mb-1 flex flex-wrap gap-x-2 text-[0.8125rem] *:not-first:before:mr-2 *:not-first:before:content-['/']"
      >
        <span>
          <Link
            className="link"
            prefetch={false}
            href={pageUrl("usage", accountId, { integration, endpoint })}
          >
            {nav("usage")}
          </Link>
        </span>
        {unit !== "day" && !isWide(period) && (
          <span>
            <ViewLink to={dayQuery(day)}>{format.day(day)}</ViewLink>
          </span>
        )}
        {unit === "minute" && (
          <span>
            <ViewLink to={spanQuery(hour)}>{words.times(hour)}</ViewLink>
          </span>
        )}
      </nav>
      <div className="flex items-center gap-2">
        <h1
          aria-live="polite"
          className="grow text-xl font-semibold tracking-tight first-letter:uppercase sm:text-2xl"
        >
          {periodName(period, words)}
        </h1>
        <Button
          size="icon"
          className="size-10 sm:size-9"
          aria-label={t("previous", { unit })}
          onClick={() => go(address(neighbourQuery(period, -1)))}
        >
          <ChevronLeft />
        </Button>
        <Button
          size="icon"
          className="size-10 aria-disabled:cursor-default aria-disabled:opacity-40 sm:size-9"
          aria-label={t("next", { unit })}
          aria-disabled={isLast}
          onClick={() => isLast || go(address(neighbourQuery(period, 1)))}
        >
          <ChevronRight />
        </Button>
      </div>
    </div>
  );
}
