"use client";

import {
  CartesianGrid,
  Line,
  LineChart as Chart,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { axisTop } from "./axis";
import type { Column } from "./columns";
import { ColumnDetails } from "./column-details";

interface Props {
  label: string;
  columns: Column[];
  /** One for each of a column's values. Later lines are drawn on top. */
  lines: { color: string; dash?: string }[];
  /** Level lines. One far above the data is left out, so that it does not flatten the rest. */
  limits: { value: number; label: string }[];
  formatTick: (value: number) => string;
}

const TICK = { fill: "var(--color-muted)", fontSize: 11 };
const FAR_ABOVE = 4;

export default function LineChart({ label, columns, lines, limits, formatTick }: Props) {
  const highest = Math.max(0, ...columns.flatMap(({ values }) => values));
  const shown = limits.filter(({ value }, index) => index === 0 || value <= FAR_ABOVE * highest);
  const top = axisTop(Math.max(highest, ...shown.map(({ value }) => value * 1.05)));
  return (
    <Chart
      responsive
      width="100%"
      height="100%"
      aria-label={label}
      data={columns}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--color-chart-grid)" />
      <XAxis
        dataKey="title"
        tick={TICK}
        tickLine={false}
        stroke="var(--color-line)"
        minTickGap={36}
      />
      <YAxis
        domain={[0, top]}
        ticks={[0, top / 2, top]}
        tickFormatter={formatTick}
        tick={TICK}
        tickLine={false}
        axisLine={false}
        width="auto"
      />
      {shown.map(({ value, label: text }, index) => (
        <ReferenceLine
          key={text}
          y={value}
          stroke="var(--color-line-strong)"
          strokeDasharray="2 3"
          label={{
            ...TICK,
            value: text,
            position: index === 0 ? "insideTopLeft" : "insideBottomLeft",
          }}
        />
      ))}
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--color-line-strong)" }}
        content={({ label: title }) => (
          <ColumnDetails column={columns.find((it) => it.title === title)} />
        )}
      />
      {lines.map(({ color, dash }, index) => (
        <Line
          key={color}
          dataKey={`values.${index}`}
          stroke={color}
          strokeDasharray={dash}
          strokeWidth={2}
          dot={false}
          isAnimationActive={false}
        />
      ))}
    </Chart>
  );
}
