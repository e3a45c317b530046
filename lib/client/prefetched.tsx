import { dehydrate, HydrationBoundary, QueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";

interface Props {
  /** What each URL would answer now, straight from the service behind it. */
  answers: Record<string, unknown>;
  children: ReactNode;
}

/** Hands the server's answers to `useLiveQuery`, so that a page arrives with its figures. */
export function Prefetched({ answers, children }: Props) {
  const client = new QueryClient();
  for (const [url, answer] of Object.entries(answers)) client.setQueryData([url], answer);
  return <HydrationBoundary state={dehydrate(client)}>{children}</HydrationBoundary>;
}
