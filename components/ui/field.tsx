"use client";

import clsx from "clsx";
import { ChevronDown, CircleAlert } from "lucide-react";
import { createContext, use, useId, type ComponentProps, type ReactNode } from "react";

const Control = createContext<
  Pick<ComponentProps<"input">, "id" | "aria-describedby" | "aria-invalid">
>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  /** One `Input` or `Select`, which is tied to the label, the hint and the error. */
  children: ReactNode;
}

export function Field({ label, hint, error, className, children }: FieldProps) {
  const id = useId();
  const control = { id, "aria-describedby": `${id}-notes`, "aria-invalid": Boolean(error) };
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block font-medium">
        {label}
      </label>
      <Control value={control}>{children}</Control>
      <div id={`${id}-notes`} className="text-[0.8125rem] *:mt-1.5">
        {error && (
          <p role="alert" className="text-danger flex gap-1.5">
            <CircleAlert className="mt-0.5 size-3.5 shrink-0" />
            {error}
          </p>
        )}
        {hint && <p className="text-muted">{hint}</p>}
      </div>
    </div>
  );
}

// Below 16 px, a phone zooms in on a field that gets the focus.
const BOX =
  "h-10 w-full rounded-lg border border-line-strong/60 bg-surface px-3 text-base shadow-xs placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-60 aria-invalid:border-danger aria-invalid:outline-danger sm:h-9 sm:text-sm";

export function Input({ unit, className, ...rest }: ComponentProps<"input"> & { unit?: string }) {
  return (
    <div className={clsx("relative", className)}>
      <input className={clsx(BOX, unit && "pr-12 tabular-nums")} {...use(Control)} {...rest} />
      {unit && (
        <span className="text-muted pointer-events-none absolute inset-y-0 right-3 flex items-center">
          {unit}
        </span>
      )}
    </div>
  );
}

export function Select({ className, ...rest }: ComponentProps<"select">) {
  return (
    <div className={clsx("relative", className)}>
      <select className={clsx(BOX, "appearance-none truncate pr-9")} {...use(Control)} {...rest} />
      <ChevronDown className="text-muted pointer-events-none absolute top-1/2 right-3 size-4 -translate-y-1/2" />
    </div>
  );
}
