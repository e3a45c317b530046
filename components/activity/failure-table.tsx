import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { explainedAs } from "@/components/usage/explained-code";
import type { FailuresReport } from "@/lib/contracts/schemas/activity";
import { HOUR_MS, MINUTE_MS } from "@/lib/core/periods";
import { ANY_ROUTE } from "@/lib/core/provider/routes";
import { STEPS } from "@/lib/core/usage/activity";
import { around } from "./calendar";
import { spanQuery } from "./period";
import { useWords } from "./use-words";
import { ViewLink } from "./view-link";

interface Props {
  failures: FailuresReport["failures"];
  hasDates: boolean;
  nowMs: number;
}

/** Six columns on a wide screen, and three lines on a phone. */
const ROW =
  "grid grid-cols-[minmax(6rem,auto)_minmax(0,1fr)_auto] items-baseline gap-x-3 gap-y-1 py-2.5 md:grid-cols-[9rem_1fr_1.3fr_7.5rem_1.3fr_4rem] *:min-w-0";
const HEADINGS = [
  "failures.time",
  "filter.app",
  "failures.route",
  "failures.status",
  "failures.code",
  "failures.count",
] as const;

/** A code's remedy stands once, under its first row. */
export function FailureTable({ failures, hasDates, nowMs }: Props) {
  const { t, format, date, times } = useWords();
  const remedy = useTranslations("remedies");

  return (
    <div
      role="table"
      aria-label={t("failures.title")}
      className="text-[0.8125rem] wrap-anywhere tabular-nums"
    >
      <div
        role="row"
        className={`${ROW} text-muted pt-0 text-xs font-medium *:last:text-right max-md:sr-only`}
      >
        {HEADINGS.map((key) => (
          <span key={key} role="columnheader">
            {t(key)}
          </span>
        ))}
      </div>
      {failures.map(({ at, integrationId, name, route, status, code, kind, count }, index) => {
        const atMs = Date.parse(at);
        const isJoined = atMs % HOUR_MS === 0 && atMs + HOUR_MS <= nowMs - STEPS.minute.keptMs;
        const span = around(atMs, isJoined ? HOUR_MS : MINUTE_MS);
        return (
          <div
            key={[at, integrationId, route, status, code].join()}
            role="row"
            className={`${ROW} border-t`}
          >
            <span role="cell">
              <ViewLink to={spanQuery(span)} toFailures className="link -m-2 inline-block p-2">
                {hasDates ? `${date(atMs)}, ${times(span)}` : times(span)}
              </ViewLink>
            </span>
            {/* Only the check of a key that was never connected belongs to no app. */}
            <span role="cell">{name || t("failures.keyCheck")}</span>
            <span role="cell" className="max-md:col-span-full">
              {route === ANY_ROUTE ? t("failures.anyRoute") : <code>{route}</code>}
            </span>
            <span role="cell">
              <Badge
                tone={kind === "error" ? "danger" : "warn"}
              >{`${status} ${t(`failures.${kind}`)}`}</Badge>
            </span>
            <span role="cell" className="max-md:col-span-2 max-md:text-xs">
              <code>{code}</code>
            </span>
            <span
              role="cell"
              className="text-right font-medium max-md:col-start-3 max-md:row-start-1 max-md:before:content-['×_']"
            >
              {format.count(count)}
            </span>
            {failures.findIndex((it) => it.code === code) === index && (
              <span role="cell" className="text-muted col-span-full md:col-start-2">
                {remedy(explainedAs(code))}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
