import clsx from "clsx";
import { COLORS } from "./columns";
import { meterScale, type MeterFigures } from "./meter-scale";

interface Props extends MeterFigures {
  label: string;
  /** The figures in words, for screen readers. */
  valueText: string;
  /** The part of `used` that did not pass through Forbrug. */
  outside: number;
  stopped: boolean;
  /** Where the forecast ends. */
  expected?: number;
  /** Under the quota's mark, and under the bar's end. */
  captions?: { quota: string; end?: string };
}

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

/** One month on one bar: the quota, then grace or overage, then the place where calls stop. */
export function QuotaBar(props: Props) {
  const { label, valueText, outside, stopped, expected = 0, captions, ...figures } = props;
  const { used, quota, stopAt } = figures;
  const at = meterScale(figures);
  const included = Math.min(used, quota);
  const spans = [
    { from: used, to: expected, color: COLORS.forecast },
    { from: 0, to: Math.min(outside, included), color: COLORS.outside },
    { from: Math.min(outside, included), to: included, color: COLORS.calls },
    { from: quota, to: used, color: stopped ? COLORS.errors : COLORS.refused },
  ];
  const quotaAt = percent(at(quota));

  return (
    <div>
      <div
        role="meter"
        aria-label={label}
        aria-valuenow={used}
        aria-valuemax={Math.max(used, stopAt ?? quota)}
        aria-valuetext={valueText}
        className={clsx(
          "bg-line/70 relative overflow-hidden rounded-sm",
          captions ? "h-3" : "h-1.5",
        )}
      >
        <div
          className={clsx(
            "bg-surface text-line absolute inset-y-0 right-0 bg-[repeating-linear-gradient(135deg,currentColor_0_3px,transparent_3px_6px)]",
            stopAt === null && "mask-r-from-30%",
          )}
          style={{ left: quotaAt }}
        />
        {spans.map(({ from, to, color }) => (
          <div
            key={color}
            hidden={to <= from}
            className={clsx("absolute inset-y-0", (from === 0 || from === quota) && "min-w-0.5")}
            style={{
              left: percent(at(from)),
              width: percent(at(to) - at(from)),
              background: color,
            }}
          />
        ))}
        <div className="bg-surface absolute inset-y-0 -ml-0.5 w-0.5" style={{ left: quotaAt }} />
      </div>
      {captions && (
        <div className="text-muted mt-1 flex justify-between text-xs whitespace-nowrap">
          <span
            className="border-line-strong/60 border-r pr-1.5 text-right"
            style={{ width: quotaAt }}
          >
            {captions.quota}
          </span>
          <span className="pl-1.5">{captions.end}</span>
        </div>
      )}
    </div>
  );
}
