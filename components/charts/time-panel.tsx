import clsx from "clsx";
import { sum } from "@/lib/core/numbers";
import { axisTop } from "./axis";
import { BAR_SHARE, leastHeightPx, MAX_BAR_PX } from "./columns";

interface Series {
  name: string;
  /** A CSS background for bars, and a colour for lines. */
  fill: string;
  dashed?: boolean;
  /** One for each column. Null is a gap, never a zero. */
  values: (number | null)[];
}

export interface Panel {
  title: string;
  shape: "bars" | "lines";
  tall?: boolean;
  series: Series[];
  format: (value: number) => string;
}

/** One of a time chart's plots, with its own scale and legend. */
export function TimePanel({ panel, length }: { panel: Panel; length: number }) {
  const { title, shape, tall, series, format } = panel;
  const stacks = Array.from({ length }, (_, index) =>
    series.map(({ values }) => values[index] ?? 0),
  );
  const top = axisTop(Math.max(0, ...(shape === "bars" ? stacks.map(sum) : stacks.flat())));

  return (
    <div className="not-first:mt-4">
      <div className="bg-surface pointer-events-none relative z-1 mb-2 -ml-12 flex flex-wrap gap-x-3 gap-y-0.5 pb-1 text-xs">
        <h3 className="font-medium">{title}</h3>
        {series.map((it, index) => it.name !== title && <Key key={index} shape={shape} {...it} />)}
      </div>
      <div
        aria-hidden
        className={clsx("relative border-b", tall ? "h-32 sm:h-44" : "h-12 sm:h-16")}
      >
        {(tall ? [top, top / 2] : [top]).map((tick) => (
          <div
            key={tick}
            className={clsx(
              "border-chart-grid absolute inset-x-0 border-t",
              tick === top ? "top-0" : "top-1/2",
            )}
          >
            <span className="text-muted absolute right-full mr-2 -translate-y-1/2 text-[0.6875rem] whitespace-nowrap tabular-nums">
              {format(tick)}
            </span>
          </div>
        ))}
        {shape === "bars" ? (
          <Bars {...{ stacks, series, top }} />
        ) : (
          <Lines {...{ length, series, top }} />
        )}
      </div>
    </div>
  );
}

function Key({ name, fill, dashed, shape }: Series & Pick<Panel, "shape">) {
  return (
    <span className="text-muted flex items-center gap-1.5 wrap-anywhere">
      {shape === "bars" ? (
        <span className="size-3 shrink-0 rounded-xs" style={{ background: fill }} />
      ) : (
        <span className="w-4" style={{ borderTop: `2px ${dashed ? "dashed" : "solid"} ${fill}` }} />
      )}
      {name}
    </span>
  );
}

interface Plot {
  series: Series[];
  top: number;
}

/** Each fill is a variable, so that a long pattern is sent once and not with every bar. */
function Bars({ stacks, series, top }: Plot & { stacks: number[][] }) {
  const variables = {
    "--bar": `min(${BAR_SHARE * 100}%, ${MAX_BAR_PX}px)`,
    ...Object.fromEntries(series.map(({ fill }, index) => [`--fill-${index}`, fill])),
  };
  return (
    <div
      className="absolute inset-0 flex *:flex *:*:w-(--bar) *:flex-1 *:flex-col-reverse *:items-center"
      style={variables as object}
    >
      {stacks.map((stack, column) => (
        <div key={column}>
          {stack.map(
            (value, index) =>
              value > 0 && (
                <div
                  key={index}
                  style={{
                    height: `max(${((value / top) * 100).toFixed(1)}%, ${leastHeightPx(value)}px)`,
                    background: `var(--fill-${index})`,
                  }}
                />
              ),
          )}
        </div>
      ))}
    </div>
  );
}

/** A run of values begins with a step of no length, so that one between two gaps is still a dot. */
const pathOf = (values: Series["values"], top: number) =>
  values
    .map((value, index) => {
      if (value === null) return "";
      const point = `${index + 0.5} ${(top - value).toFixed(1)}`;
      return (values[index - 1] ?? null) === null ? `M${point}h0.01` : `L${point}`;
    })
    .join("");

function Lines({ length, series, top }: Plot & { length: number }) {
  return (
    <svg
      className="absolute inset-0 size-full overflow-visible"
      viewBox={`0 0 ${length} ${top}`}
      preserveAspectRatio="none"
    >
      {series.toReversed().map(({ name, fill, dashed, values }) => (
        <path
          key={name}
          d={pathOf(values, top)}
          fill="none"
          stroke={fill}
          strokeWidth={2}
          strokeLinecap="round"
          strokeLinejoin="round"
          strokeDasharray={dashed ? "3 4" : undefined}
          vectorEffect="non-scaling-stroke"
        />
      ))}
    </svg>
  );
}
