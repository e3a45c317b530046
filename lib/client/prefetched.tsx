import { dehydrate, HydrationBoundary, QueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { ApiRequest, RouteName, Answer } from "@/lib/contracts/api";

/** Pairs a request with what its route would answer now, straight from the service behind it. */
export const answered = <Name extends RouteName>(
  { url }: ApiRequest<Name>,
  answer: NoInfer<Answer<Name>>,
) => ({ url, answer });

interface Props {
  answers: { url: string; answer: unknown }[];
  children: ReactNode;
}

/** Hands the server's answers to `useLiveQuery`, so that a page arrives with its figures. */
export function Prefetched({ answers, children }: Props) {
  const client = new QueryClient();
  for (const { url, answer } of answers) client.setQueryData([url], answer);
  return <HydrationBoundary state={dehydrate(client)}>{children}</HydrationBoundary>;
}
