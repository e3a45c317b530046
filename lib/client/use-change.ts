import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, useProblem, type Method } from "./api";

export interface ChangeRequest<Answer> {
  method: Method;
  url: string;
  onDone?: (answer: Answer) => void;
}

/** Sends a change. It stays pending until the page's figures show it. */
export function useChange<Answer = void>({ method, url, onDone }: ChangeRequest<Answer>) {
  const client = useQueryClient();
  const mutation = useMutation({
    mutationFn: (body: object) => api<Answer>(method, url, body),
    async onSuccess(answer) {
      await client.invalidateQueries();
      onDone?.(answer);
    },
  });
  return { ...mutation, problem: useProblem(mutation.error) };
}
