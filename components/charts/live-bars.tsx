import { Bar, BarChart, Rectangle, Tooltip, type BarShapeProps } from "recharts";
import {
  BAR_SHARE,
  fillOf,
  heightOf,
  leastHeightPx,
  MAX_BAR_PX,
  type Column,
  type PlotProps,
} from "./columns";
import { ColumnDetails } from "./column-details";

const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 };

/** The bars with a tooltip that follows the pointer or the arrow keys. */
export default function LiveBars({ label, columns, colors, top }: PlotProps) {
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      aria-label={label}
      data={columns}
      margin={NO_MARGIN}
      stackOffset="expand"
      barCategoryGap={`${(1 - BAR_SHARE) * 50}%`}
      maxBarSize={MAX_BAR_PX}
    >
      <Tooltip
        isAnimationActive={false}
        cursor={{ fill: "var(--color-ink)", opacity: 0.06 }}
        position={{ y: 0 }}
        wrapperStyle={{ zIndex: 10 }}
        content={({ activeIndex }) => (
          <div data-column={activeIndex ?? undefined}>
            <ColumnDetails column={activeIndex ? columns[Number(activeIndex)] : undefined} />
          </div>
        )}
      />
      {colors.map((color, series) => (
        <Bar
          key={color}
          stackId="all"
          dataKey={`values.${series}`}
          isAnimationActive={false}
          minPointSize={(_, index) => leastHeightPx(columns[index]?.values[series])}
          shape={({ x, y, width, height, payload }: BarShapeProps) => (
            <Rectangle
              {...{ x, y, width, height }}
              radius={[2, 2, 0, 0]}
              fill={fillOf(payload as Column, color)}
            />
          )}
        />
      ))}
      {/* Filling each stack to the top sets the scale, and spares the download of the axes. */}
      <Bar
        stackId="all"
        dataKey={(column: Column) => top - heightOf(column)}
        fill="none"
        isAnimationActive={false}
      />
    </BarChart>
  );
}
