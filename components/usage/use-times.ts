import { useTranslations } from "next-intl";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/core/periods";
import { useFormat } from "@/lib/i18n/use-format";

/** Words times against the server's `now`, since the viewer's clock may be wrong. */
export function useTimes(now: string) {
  const t = useTranslations("meter.times");
  const format = useFormat();
  const nowMs = Date.parse(now);

  /** Rounded down, and in a unit only from two of it on: 119 minutes, then 2 hours. */
  function length(ms: number): string {
    if (ms >= 2 * DAY_MS) return t("days", { count: Math.floor(ms / DAY_MS) });
    if (ms >= 2 * HOUR_MS) return t("hours", { count: Math.floor(ms / HOUR_MS) });
    return t("minutes", { count: Math.max(1, Math.floor(ms / MINUTE_MS)) });
  }

  function ago(at: string): string {
    const ms = nowMs - Date.parse(at);
    return ms < 2 * MINUTE_MS ? t("justNow") : t("ago", { length: length(ms) });
  }

  /** The time alone if it is today. */
  function moment(at: string): string {
    const ms = Date.parse(at);
    const isToday = format.date(ms) === format.date(nowMs);
    return isToday ? t("clock", { time: format.time(ms) }) : format.dateTime(ms);
  }

  return { length, ago, moment };
}
