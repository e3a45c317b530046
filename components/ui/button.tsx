import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, MouseEvent } from "react";

const VARIANTS = {
  primary: "bg-accent text-on-accent shadow-xs hover:bg-accent/90",
  secondary: "border bg-surface text-ink shadow-xs hover:bg-subtle",
  ghost: "text-muted hover:bg-subtle hover:text-ink",
  danger: "bg-danger text-on-accent shadow-xs hover:bg-danger/90",
};

const SIZES = {
  md: "min-h-9 px-3.5 py-1.5",
  sm: "min-h-8 px-2.5 py-1 text-[0.8125rem]",
  icon: "size-8",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

const classesOf = ({ variant = "secondary", size = "md", className }: Look) =>
  clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg font-medium transition-colors disabled:opacity-50 [&>svg]:size-4 [&>svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
    className,
  );

interface Props extends ComponentProps<"button">, Look {
  pending?: boolean;
  /** Ignores the second click of a double click, as does every button that can be `pending`. */
  once?: boolean;
}

/** While `pending` it ignores clicks but is not disabled, which would drop the keyboard's focus. */
export function Button({
  variant,
  size,
  className,
  pending,
  once = pending !== undefined,
  onClick,
  children,
  ...rest
}: Props) {
  function click(event: MouseEvent<HTMLButtonElement>) {
    if (pending || (once && event.detail > 1)) event.preventDefault();
    else onClick?.(event);
  }

  return (
    <button
      type="button"
      className={classesOf({ variant, size, className })}
      aria-disabled={pending || undefined}
      onClick={click}
      {...rest}
    >
      {pending && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: ComponentProps<typeof Link> & Look) {
  return <Link prefetch={false} className={classesOf({ variant, size, className })} {...rest} />;
}

export function DownloadLink({ variant, size, className, ...rest }: ComponentProps<"a"> & Look) {
  return <a download className={classesOf({ variant, size, className })} {...rest} />;
}
