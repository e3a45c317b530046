import { useQueryClient } from "@tanstack/react-query";
import type { ApiRequest, RouteName, Body, Answer } from "@/lib/contracts/api";
import { send, useProblem } from "./api";
import type { Canceller } from "./use-canceller";
import { LEAVING } from "./use-live-query";
import { useSingleMutation } from "./use-single-mutation";

export interface ChangeOptions<Name extends RouteName> {
  /** Where to go afterwards, for a change that removes what this page shows. */
  leadsTo?: string;
  canceller?: Canceller;
  onDone?: (answer: Answer<Name>) => void;
}

/** Sends a change. It stays pending until the page's figures show it. */
export function useChange<Name extends RouteName>(
  request: ApiRequest<Name>,
  { leadsTo, canceller, onDone }: ChangeOptions<NoInfer<Name>> = {},
) {
  const client = useQueryClient();
  const mutation = useSingleMutation({
    mutationKey: leadsTo ? LEAVING : undefined,
    mutationFn: (body: Body<Name>) => send(request, body, canceller?.start()),
    async onSuccess(answer) {
      if (leadsTo) return location.assign(leadsTo);
      await client.invalidateQueries();
      onDone?.(answer);
    },
  });
  return { ...mutation, problem: useProblem(mutation.error) };
}
