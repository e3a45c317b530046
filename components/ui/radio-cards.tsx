import clsx from "clsx";
import { useId } from "react";
import type { ChoiceProps } from "./choice";

export function RadioCards<Value extends string>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={clsx("grid gap-3", props.className)}>
      {props.options.map(({ value, label, description, disabled }) => (
        <label
          key={value}
          className="hover:border-line-strong has-checked:border-accent has-checked:bg-accent-soft flex cursor-pointer gap-3 rounded-lg border p-3.5 transition-colors has-disabled:cursor-default has-disabled:opacity-60"
        >
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
            aria-labelledby={`${name}${value}`}
            aria-describedby={`${name}${value}-about`}
            className="accent-accent mt-0.5 size-4 shrink-0"
          />
          <span className="min-w-0">
            <span id={`${name}${value}`} className="block font-medium">
              {label}
            </span>
            <span id={`${name}${value}-about`} className="text-muted mt-0.5 block text-[0.8125rem]">
              {description}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}
