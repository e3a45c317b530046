import { useSearchParams } from "next/navigation";
import type { ComponentProps, MouseEvent } from "react";
import { pageUrl } from "@/lib/contracts/pages";

export type Change = Record<string, string | undefined>;

export const FAILURES_ID = "failures";

/** This page's address with some parts changed. */
export function useAddress() {
  const query = Object.fromEntries(useSearchParams());
  return (change: Change) => pageUrl("activity", undefined, { ...query, ...change });
}

/** Goes to the part of the page that the address names after its `#`. */
export function showTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: "nearest" });
}

/** Next.js follows the browser's history, so this needs no new page from the server. */
export function go(address: string): void {
  history.pushState(null, "", address);
  showTarget();
}

/** Follows a link within the page, and leaves a click for a new tab to the browser. */
export function follow(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(event.currentTarget.href);
}

interface Props extends ComponentProps<"a"> {
  to: Change;
  /** Also brings the list of failures into view. */
  toFailures?: boolean;
}

export function ViewLink({ to, toFailures, ...rest }: Props) {
  const href = useAddress()(to) + (toFailures ? `#${FAILURES_ID}` : "");
  return <a className="link" href={href} onClick={follow} {...rest} />;
}
