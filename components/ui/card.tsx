import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface Props extends Omit<ComponentProps<"section">, "title"> {
  title?: ReactNode;
  description?: ReactNode;
  /** Beside the title. */
  actions?: ReactNode;
  /** A strip along the bottom, such as for a form's button. */
  footer?: ReactNode;
}

export function Card({ title, description, actions, footer, className, children, ...rest }: Props) {
  return (
    <section
      className={clsx("bg-surface flex min-w-0 flex-col rounded-xl border shadow-xs", className)}
      {...rest}
    >
      <div className="grow p-4 sm:p-6">
        {title && (
          <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-1 not-last:mb-4">
            <h2 className="min-w-0 flex-1 basis-32 text-base font-semibold tracking-tight wrap-anywhere">
              {title}
            </h2>
            {actions && (
              <div className={clsx("flex flex-wrap items-center gap-2", description && "-my-1")}>
                {actions}
              </div>
            )}
            {description && (
              <p className="text-muted basis-full *:max-w-prose">
                <span className="block">{description}</span>
              </p>
            )}
          </div>
        )}
        {children}
      </div>
      {footer && (
        <div className="bg-page/60 flex flex-wrap items-center justify-end gap-3 rounded-b-xl border-t px-4 py-3 sm:px-6">
          {footer}
        </div>
      )}
    </section>
  );
}
