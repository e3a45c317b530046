"use client";

import clsx from "clsx";
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";

export const MENU_ITEM =
  "flex min-h-9 w-full items-center gap-2 rounded-md px-2.5 text-left -outline-offset-2 hover:bg-subtle [&>svg]:size-4 [&>svg]:shrink-0 [&>svg]:text-muted";

interface Props {
  label: string;
  trigger: ReactNode;
  align: "left" | "right";
  children: ReactNode;
}

/** A disclosure of links and controls, reached with Tab. Following a link closes it. */
export function Menu({ label, trigger, align, children }: Props) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event) => {
      if (!root.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener("pointerdown", closeIfOutside, { signal: listening.signal });
    document.addEventListener("focusin", closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    setOpen(false);
    button.current?.focus();
  }

  return (
    <div ref={root} onKeyDown={closeOnEscape} className="relative min-w-0">
      <button
        ref={button}
        type="button"
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="hover:bg-subtle aria-expanded:bg-subtle flex h-9 max-w-full items-center gap-2 rounded-lg px-2 font-medium"
      >
        {trigger}
      </button>
      {open && (
        <div
          onClick={({ target }) => setOpen(!(target as Element).closest("a"))}
          className={clsx(
            "bg-surface absolute top-full z-30 mt-1.5 w-64 rounded-xl border p-1.5 shadow-lg",
            align === "left" ? "left-0" : "right-0",
          )}
        >
          {children}
        </div>
      )}
    </div>
  );
}
