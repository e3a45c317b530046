import type { Column } from "./columns";
import { Swatch } from "./swatch";

const MOST_NOTES = 3;

/** A chart's tooltip. */
export function ColumnDetails({ column }: { column?: Omit<Column, "values"> }) {
  if (!column) return null;
  return (
    <div role="status" className="bg-surface rounded-lg border px-3 py-2 text-xs shadow-md">
      <p className="mb-1 font-semibold whitespace-nowrap first-letter:uppercase">{column.title}</p>
      {column.details.map(({ label, value, color }, index) => (
        <p key={index} className="flex items-center gap-1.5 leading-5 whitespace-nowrap">
          {color && <Swatch color={color} />}
          <span className="text-muted grow pr-4">{label}</span>
          <span className="font-medium tabular-nums">{value}</span>
        </p>
      ))}
      {column.notes?.slice(0, MOST_NOTES).map((note, index) => (
        <p key={index} className="mt-1 max-w-56 border-t pt-1">
          {note}
        </p>
      ))}
    </div>
  );
}
