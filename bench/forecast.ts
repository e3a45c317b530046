import { backtest, SHAPES } from "@/lib/testing/traffic-shapes";
import { figure, printTable } from "./figures";

const MONTHS = 5_000;
const DAYS_KNOWN = 7;

const percent = (share: number, decimals = 1) => `${figure(100 * share, decimals)} %`;

export function benchForecast() {
  const names = Object.keys(SHAPES) as (keyof typeof SHAPES)[];
  printTable(
    names.map((name) => {
      const { error, straightError, rangeHeld, rangeWidth } = backtest(
        name,
        DAYS_KNOWN,
        MONTHS,
        "bench",
      );
      return {
        Traffic: name,
        "Forecast's error": percent(error),
        "Straight line's": percent(straightError),
        Ratio: figure(error / straightError, 3),
        Range: `±${percent(rangeWidth)}`,
        "Range held": percent(rangeHeld),
      };
    }),
  );
}
