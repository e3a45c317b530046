import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, useProblem, type Method } from "./api";
import { LEAVING } from "./use-live-query";

export interface ChangeRequest<Answer> {
  method: Method;
  url: string;
  /** For a change after which this page has nothing left to ask about. */
  leadsTo?: string;
  onDone?: (answer: Answer) => void;
}

/** Sends a change. It stays pending until the page's figures show it. */
export function useChange<Answer = void>({ method, url, leadsTo, onDone }: ChangeRequest<Answer>) {
  const client = useQueryClient();
  const mutation = useMutation({
    mutationKey: leadsTo ? LEAVING : undefined,
    mutationFn: (body: object) => api<Answer>(method, url, body),
    async onSuccess(answer) {
      if (leadsTo) return location.assign(leadsTo);
      await client.invalidateQueries();
      onDone?.(answer);
    },
  });
  return { ...mutation, problem: useProblem(mutation.error) };
}
