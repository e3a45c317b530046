import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ApiRequest, RouteName, Body, Answer } from "@/lib/contracts/api";
import { send, useProblem } from "./api";
import { LEAVING } from "./use-live-query";

export interface ChangeOptions<Name extends RouteName> {
  /** Where to go afterwards, for a change that removes what this page shows. */
  leadsTo?: string;
  onDone?: (answer: Answer<Name>) => void;
}

/** Sends a change. It stays pending until the page's figures show it. */
export function useChange<Name extends RouteName>(
  request: ApiRequest<Name>,
  { leadsTo, onDone }: ChangeOptions<NoInfer<Name>> = {},
) {
  const client = useQueryClient();
  const mutation = useMutation({
    mutationKey: leadsTo ? LEAVING : undefined,
    mutationFn: (body: Body<Name>) => send(request, body),
    async onSuccess(answer) {
      if (leadsTo) return location.assign(leadsTo);
      await client.invalidateQueries();
      onDone?.(answer);
    },
  });
  return { ...mutation, problem: useProblem(mutation.error) };
}
