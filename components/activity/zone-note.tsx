import { HOUR_MS, DAY_MS, dayOf, startMs } from "@/lib/core/periods";
import { lengthOf } from "./calendar";
import { spanQuery, type Period } from "./period";
import { useWords } from "./use-words";
import { ViewLink } from "./view-link";

/** Names the zone, and says why a day's total here need not be that of its bar on the usage page. */
export function ZoneNote({ period }: { period: Period }) {
  const { t, format } = useWords();
  const isDay = period.unit === "day";
  const lasts24Hours = lengthOf(period) === DAY_MS;
  const isUtcDay = lasts24Hours && period.fromMs % DAY_MS === 0;
  const utcDay = { fromMs: startMs(period.day), untilMs: startMs(period.day) + DAY_MS };

  return (
    <p className="text-muted basis-full text-[0.8125rem]">
      <span>{t("zone", { zone: format.timeZone.replaceAll("_", " ") })} </span>
      {isDay && !lasts24Hours && (
        <span>{t("clockChange", { hours: lengthOf(period) / HOUR_MS })} </span>
      )}
      {!isDay && isUtcDay && (
        <span>{t("isUtcDay", { day: format.day(dayOf(period.fromMs)) })}</span>
      )}
      {isDay && !isUtcDay && (
        <span>
          {t.rich("utcDay", {
            time: format.time(utcDay.fromMs),
            link: (text) => <ViewLink to={spanQuery(utcDay)}>{text}</ViewLink>,
          })}
        </span>
      )}
    </p>
  );
}
