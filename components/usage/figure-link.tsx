import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps } from "react";

/** A figure or a sentence that leads to what lies behind it. Without an address it is plain text. */
export function FigureLink({
  href,
  className,
  ...rest
}: Omit<ComponentProps<"a">, "href"> & { href: string | false }) {
  if (!href) return <span className={className}>{rest.children}</span>;
  return (
    <Link
      href={href}
      prefetch={false}
      className={clsx(
        "hover:text-accent decoration-line-strong rounded-xs underline decoration-dotted decoration-1 underline-offset-4 hover:decoration-current",
        className,
      )}
      {...rest}
    />
  );
}
