import type { ReactNode } from "react";

/** A wide column with a narrower one beside it, or on a phone below it. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  const column = "grid grid-cols-1 gap-4 sm:gap-6";
  return (
    <div className={`${column} items-start lg:grid-cols-[3fr_2fr]`}>
      <div className={column}>{children}</div>
      <div className={column}>{aside}</div>
    </div>
  );
}
