import type { ReactNode } from "react";

interface Props {
  icon?: ReactNode;
  title: ReactNode;
  description?: ReactNode;
  /** What fills the emptiness: a button, or a line to run. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, description, children }: Props) {
  return (
    <div className="flex flex-col items-center py-8 text-center">
      {icon && (
        <div className="bg-accent-soft text-accent mb-4 rounded-xl p-2.5 [&>svg]:size-5">
          {icon}
        </div>
      )}
      <p className="text-base font-semibold tracking-tight">{title}</p>
      {description && <p className="text-muted mt-1 max-w-md text-pretty">{description}</p>}
      {children && <div className="mt-5 max-w-full">{children}</div>}
    </div>
  );
}
