import { DAY_MS, dayOf } from "@/lib/core/periods";

const FIXED = ["01-01", "06-05", "12-24", "12-25", "12-26", "12-31"];
/** Maundy Thursday, Good Friday, Easter Monday, Ascension Day and the day after, and Whit Monday. */
const AFTER_EASTER = [-3, -2, 1, 39, 40, 50];

/** The Sunday after the paschal full moon. The moon's formula holds from 1900 to 2199. */
function easterMs(year: number): number {
  const golden = year % 19;
  const days = (19 * golden + 24) % 30;
  const fullMoon = new Date(
    Date.UTC(year, 2, 21 + days - Number(days === 29 || (days === 28 && golden > 10))),
  );
  return fullMoon.getTime() + (7 - fullMoon.getUTCDay()) * DAY_MS;
}

/** Whether Danish offices are closed on what would else be a working day. */
export function isHoliday(ms: number): boolean {
  const day = dayOf(ms);
  const afterEaster = Math.floor((ms - easterMs(Number(day.slice(0, 4)))) / DAY_MS);
  return FIXED.includes(day.slice(5)) || AFTER_EASTER.includes(afterEaster);
}
