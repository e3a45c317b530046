import clsx from "clsx";

export function Skeleton({ className }: { className?: string }) {
  return (
    <div
      aria-hidden
      className={clsx("bg-subtle rounded-lg motion-safe:animate-pulse", className)}
    />
  );
}
