"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import { lazy, Suspense, type KeyboardEvent, type MouseEvent } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { axisTop } from "./axis";
import { heightOf, type Column, type PlotProps } from "./columns";
import { StaticBars } from "./static-bars";

const LiveBars = lazy(() => import("./live-bars"));
const AXIS_ROOM = "ml-12";

interface Props extends Omit<PlotProps, "top"> {
  /** Words the value axis. Without it the chart is a sparkline. */
  formatTick?: (value: number) => string;
  /** Shown above the marked column. */
  markLabel?: string;
  /** Too low for a line halfway up. */
  low?: boolean;
  className?: string;
}

/** Stacked bars in a frame of plain HTML, which the server renders and which never moves. */
export function BarChart({ formatTick, markLabel, low, className, ...plot }: Props) {
  const hydrated = useHydrated();
  const top = axisTop(Math.max(0, ...plot.columns.map(heightOf)));
  const standIn = <StaticBars {...plot} top={top} />;
  const router = useRouter();

  function open(index: number) {
    const href = plot.columns[index]?.href;
    if (href) router.push(href);
  }

  return (
    <div className={clsx("relative border-b", formatTick && AXIS_ROOM, className)}>
      {formatTick &&
        (low ? [top] : [top, top / 2]).map((tick, index) => (
          <div
            key={index}
            aria-hidden
            className={clsx(
              "border-chart-grid absolute inset-x-0 border-t",
              index === 0 ? "top-0" : "top-1/2",
            )}
          >
            <span className="text-muted absolute right-full mr-2 -translate-y-1/2 text-[0.6875rem] tabular-nums">
              {formatTick(tick)}
            </span>
          </div>
        ))}
      <div
        className={clsx("absolute inset-0", plot.columns[0]?.href && "**:cursor-pointer!")}
        onClick={(event) => open(columnUnder(event, plot.columns.length))}
        onKeyDownCapture={(event) => event.key === "Enter" && open(columnShown(event))}
      >
        {hydrated ? (
          <Suspense fallback={standIn}>
            <LiveBars {...plot} top={top} />
          </Suspense>
        ) : (
          standIn
        )}
      </div>
      {markLabel && <Mark columns={plot.columns} top={top} label={markLabel} />}
    </div>
  );
}

/** By position, since a tap has no hover before it and a low bar is hard to hit. */
function columnUnder({ currentTarget, clientX }: MouseEvent, count: number): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.floor(((clientX - left) / width) * count);
}

/** The column whose tooltip the arrow keys have brought up. */
const columnShown = ({ currentTarget }: KeyboardEvent) =>
  Number(currentTarget.querySelector<HTMLElement>("[data-column]")?.dataset.column);

function Mark({ columns, top, label }: { columns: Column[]; top: number; label: string }) {
  const index = columns.findIndex(({ marked }) => marked);
  const column = columns[index];
  if (!column) return null;
  const along = (index + 0.5) / columns.length;
  return (
    <span
      aria-hidden
      className={clsx(
        "text-chart-peak pointer-events-none absolute mb-0.5 text-[0.6875rem] font-medium whitespace-nowrap",
        along > 0.9 ? "-translate-x-4/5" : along < 0.1 ? "-translate-x-1/5" : "-translate-x-1/2",
      )}

      style={{ left: `${along * 100}%`, bottom: `${(heightOf(column) / top) * 100}%` }}
    >
      {label}
    </span>
  );
}

const LABEL_EVERY = 7;

/** Labels a week apart, counted back from the last column. */
export function ColumnLabels({ labels }: { labels: string[] }) {
  return (
    <div aria-hidden className={clsx("text-muted mt-1.5 flex h-4 text-[0.6875rem]", AXIS_ROOM)}>
      {labels.map((label, index) => (
        <div
          key={label}
          className="flex min-w-0 flex-1 justify-center whitespace-nowrap max-sm:last:not-first:justify-end"
        >
          {(labels.length - 1 - index) % LABEL_EVERY === 0 && label}
        </div>
      ))}
    </div>
  );
}
