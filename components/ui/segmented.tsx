import clsx from "clsx";
import { useId } from "react";
import type { ChoiceProps } from "./choice";

export function Segmented<Value extends string>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className={clsx("bg-subtle inline-flex rounded-lg p-0.5", props.className)}
    >
      {props.options.map(({ value, label, disabled }) => (
        <label
          key={value}
          className="text-muted outline-accent hover:text-ink has-checked:border-line has-checked:bg-surface has-checked:text-ink relative flex h-7 grow items-center justify-center gap-1.5 rounded-md border border-transparent px-2.5 text-[0.8125rem] font-medium whitespace-nowrap has-checked:shadow-xs has-focus-visible:outline-2 has-disabled:opacity-50 [&>svg]:size-3.5"
        >
          {label}
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
        </label>
      ))}
    </div>
  );
}
