/** What every usage row counts. A refusal is neither a call nor an error. */
export const COUNT_COLUMNS = ["calls", "errors", "refused"] as const;
export type Counts = Record<(typeof COUNT_COLUMNS)[number], number>;

/** A day's row also has `latencyMs`, the sum over the `timed` replies. */
export const TIMED_COLUMNS = [...COUNT_COLUMNS, "timed", "latencyMs"] as const;
export type TimedCounts = Record<(typeof TIMED_COLUMNS)[number], number>;

/** An object with one value for each of the columns. */
export const byColumn = <Column extends string, const Value>(
  columns: readonly Column[],
  valueOf: (column: Column) => Value,
) => Object.fromEntries(columns.map((name) => [name, valueOf(name)])) as Record<Column, Value>;

export const NO_COUNTS: Counts = byColumn(COUNT_COLUMNS, () => 0);
export const NO_USAGE: TimedCounts = byColumn(TIMED_COLUMNS, () => 0);

/** Adds `more` to `total`, in place. */
export function addColumns<Column extends string>(
  columns: readonly Column[],
  total: Record<Column, number>,
  more: Record<Column, number>,
): void {
  for (const column of columns) total[column] += more[column];
}
