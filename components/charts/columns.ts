export const COLORS = {
  calls: "var(--color-chart-calls)",
  peak: "var(--color-chart-peak)",
  errors: "var(--color-chart-errors)",
  refused: "var(--color-chart-refused)",
  outside: "var(--color-chart-outside)",
  forecast: "var(--color-chart-forecast)",
};

export interface Column {
  /** Unique in its chart. It heads the tooltip. */
  title: string;
  /** One for each of the chart's colours, from the bottom up. */
  values: number[];
  details: { label: string; value: string; color?: string }[];
  /** Sentences under the tooltip's figures. */
  notes?: string[];
  /** Where the column opens. */
  href?: string;
  marked?: boolean;
}

export interface PlotProps {
  /** The chart's name, for screen readers. */
  label: string;
  columns: Column[];
  colors: string[];
  top: number;
}

/** A bar's share of its column's width. */
export const BAR_SHARE = 0.72;
export const MAX_BAR_PX = 40;

/** One error among thousands still leaves a mark. */
export const leastHeightPx = (value = 0) => (value > 0 ? 2 : 0);

export const heightOf = ({ values }: Column) => values.reduce((sum, value) => sum + value, 0);

export const fillOf = (column: Column | undefined, color: string) =>
  column?.marked ? COLORS.peak : color;
