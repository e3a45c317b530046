import { useLocale, useTranslations } from "next-intl";
import { createContext, use } from "react";
import { HOUR_MS, dayOf, MINUTE_MS, type Day } from "@/lib/core/periods";
import { createFormat } from "@/lib/i18n/format";
import { isRepeated, lengthOf, offsetMs, type Span } from "./calendar";

/** The zone that the page is drawn in. The server draws in it too, so no time changes on hydration. */
export const TimeZone = createContext("UTC");

export interface App {
  id: string;
  name: string;
  removed: boolean;
}

/** The page's words for times, latencies and apps. */
export function useWords() {
  const t = useTranslations("activity");
  const language = useLocale();
  const format = createFormat(language, use(TimeZone));
  const utc = createFormat(language);

  /** Tells apart the two hours that read 02:00 when summer time ends. */
  function offsetNote(ms: number): string {
    if (!isRepeated(format, ms)) return "";
    const hours = offsetMs(format, ms) / HOUR_MS;
    return ` (UTC${hours < 0 ? "−" : "+"}${format.number(Math.abs(hours), 0, 2)})`;
  }

  const date = (ms: number) => format.shortDay(dayOf(format.shifted(ms)));
  const time = (ms: number) => format.time(ms) + offsetNote(ms);

  /** 14:05 for a minute, else 14:00–15:00. The end is by the clock as it stood just before. */
  const times = (span: Span) =>
    lengthOf(span) === MINUTE_MS
      ? time(span.fromMs)
      : `${format.time(span.fromMs)}–${utc.time(format.shifted(span.untilMs - 1) + 1)}${offsetNote(span.fromMs)}`;

  return {
    t,
    format,
    date,
    time,
    times,
    day: (day: Day) => `${format.weekday(day)} ${format.fullDay(day)}`,
    /** With its dates. */
    span: (span: Span) =>
      format.date(span.fromMs) === format.date(span.untilMs - 1)
        ? `${date(span.fromMs)}, ${times(span)}`
        : `${format.dateTime(span.fromMs)} – ${format.dateTime(span.untilMs)}`,
    latency: (ms: number | null): string => {
      if (ms === null) return "–";
      if (ms < 1_000) return t("ms", { value: format.count(ms) });
      return t("seconds", { value: format.number(ms / 1_000, 0, 1) });
    },
    app: ({ name, removed }: App) => (removed ? t("filter.removed", { name }) : name),
  };
}

export type Words = ReturnType<typeof useWords>;
