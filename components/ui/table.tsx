import clsx from "clsx";
import type { ComponentProps } from "react";

/** Takes plain `thead`, `tbody` and `tr`. It scrolls, also by keyboard, where it does not fit. */
export function Table({ label, className, ...rest }: ComponentProps<"table"> & { label: string }) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={clsx("relative overflow-auto", className)}
    >
      <table aria-label={label} className="w-full [&_:is(tbody,tfoot)_tr]:border-t" {...rest} />
    </div>
  );
}

interface Cell {
  numeric?: boolean;
}

const cell = (numeric?: boolean) =>
  clsx("px-3 py-2.5 first:pl-0 last:pr-0", numeric ? "text-right whitespace-nowrap" : "text-left");

export function Th({ numeric, scope = "col", className, ...rest }: ComponentProps<"th"> & Cell) {
  const look = scope === "col" ? "text-xs font-medium text-muted" : "font-normal";
  return <th scope={scope} className={clsx(cell(numeric), look, className)} {...rest} />;
}

export function Td({ numeric, className, ...rest }: ComponentProps<"td"> & Cell) {
  return <td className={clsx(cell(numeric), className)} {...rest} />;
}
