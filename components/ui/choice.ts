import type { ReactNode } from "react";

/** One choice among a few, as `RadioCards` and `Segmented` take it. */
export interface ChoiceProps<Value extends string> {
  /** The group's name, for screen readers. */
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: readonly {
    value: Value;
    label: ReactNode;
    description?: ReactNode;
    disabled?: boolean;
  }[];
  className?: string;
}
