import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"dl"> {
  label: ReactNode;
  value: ReactNode;
  hint?: ReactNode;
}

export function Stat({ label, value, hint, ...rest }: Props) {
  return (
    <dl {...rest}>
      <dt className="text-muted text-[0.8125rem]">{label}</dt>
      <dd className="mt-0.5 text-xl font-semibold tracking-tight sm:text-2xl">{value}</dd>
      {hint && <dd className="text-muted mt-0.5 text-[0.8125rem]">{hint}</dd>}
    </dl>
  );
}
