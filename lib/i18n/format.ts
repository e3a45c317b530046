import type { Language } from "@/lib/core/language";
import { MICROS_PER_KRONE, roundMicros, type Micros } from "@/lib/core/money";
import { dayOf, MINUTE_MS, startMs, type Day, type Month } from "@/lib/core/periods";

export const LOCALES: Record<Language, string> = { da: "da-DK", en: "en-GB" };

export type Format = ReturnType<typeof createFormat>;

const NBSP = "\u00a0";

/**
 * Dates and money are put together here, from parts. Node.js and browsers disagree on the
 * punctuation of whole ones ("Sept" or "Sep", a comma or "at"), which would break hydration.
 */
export function createFormat(language: Language, timeZone = "UTC") {
  const locale = LOCALES[language];
  const danish = language === "da";
  const counts = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
  const monthNames = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
  const weekdays = new Intl.DateTimeFormat(locale, { weekday: "long", timeZone: "UTC" });
  const offsets = new Intl.DateTimeFormat("en", { timeZoneName: "longOffset", timeZone });

  const number = (value: number, least = 0, most = least) =>
    value.toLocaleString(locale, { minimumFractionDigits: least, maximumFractionDigits: most });
  const amount = (micros: Micros, decimals = 2, most = decimals) =>
    number(roundMicros(micros, most) / MICROS_PER_KRONE || 0, decimals, most);

  const monthName = (dayOrMonth: string) => monthNames.format(startMs(dayOrMonth));
  const month = (period: Month) => `${monthName(period)} ${period.slice(0, 4)}`;
  const dayNumber = (day: Day) => `${Number(day.slice(8))}${danish ? "." : ""}`;
  const longDay = (day: Day) => `${dayNumber(day)}${NBSP}${monthName(day)}`;
  const fullDay = (day: Day) => `${longDay(day)} ${day.slice(0, 4)}`;

  /** The moment at which a clock in UTC shows what the viewer's shows at `ms`. */
  function shifted(ms: number): number {
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d+):(\d+)/.exec(offsets.format(ms)) ?? [];
    return ms + (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  }
  const time = (ms: number) =>
    new Date(shifted(ms))
      .toISOString()
      .slice(11, 16)
      .replace(":", danish ? "." : ":");

  return {
    timeZone,
    /** 60,000 */
    count: (value: number) => counts.format(value),
    /** 1,234.5, with the least and the most decimals given. */
    number,
    /** 0.8 is 80%. */
    percent: (share: number, decimals = 0) =>
      `${number(share * 100, 0, decimals)}${danish ? NBSP : ""}%`,
    /** 1,234.50, as it would be typed. Adds decimals up to `most` where they are needed. */
    amount,
    /** DKK 1,234.50 or 1.234,50 kr. */
    kroner: (...figure: Parameters<typeof amount>) =>
      danish ? `${amount(...figure)}${NBSP}kr.` : `DKK${NBSP}${amount(...figure)}`,

    /** 5 Nov */
    shortDay: (day: Day) => `${dayNumber(day)}${NBSP}${monthName(day).slice(0, 3)}`,
    /** 5 November */
    day: longDay,
    /** 5 November 2026 */
    fullDay,
    weekday: (day: Day) => weekdays.format(startMs(day)),
    monthName,
    /** November 2026 */
    month,
    /** With a capital in Danish too, for a heading or a list. */
    monthTitle: (period: Month) => month(period).replace(/^./, (letter) => letter.toUpperCase()),

    /** 14:05, in the viewer's zone like the two below. */
    time,
    /** 5 November 2026 */
    date: (ms: number) => fullDay(dayOf(shifted(ms))),
    /** 5 November 2026 at 14:05 */
    dateTime: (ms: number) =>
      `${fullDay(dayOf(shifted(ms)))} ${danish ? "kl." : "at"}${NBSP}${time(ms)}`,
  };
}
