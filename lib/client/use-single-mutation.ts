import { useMutation, type UseMutationOptions } from "@tanstack/react-query";
import { useRef } from "react";

/** Runs one at a time. `isPending` is drawn a moment late, so it cannot stop a second submit. */
export function useSingleMutation<Data, Input = void>(
  options: Omit<UseMutationOptions<Data, Error, Input>, "onSettled">,
) {
  const running = useRef(false);
  const mutation = useMutation({ ...options, onSettled: () => void (running.current = false) });
  function mutate(...args: Parameters<typeof mutation.mutate>) {
    if (running.current) return;
    running.current = true;
    mutation.mutate(...args);
  }
  return { ...mutation, mutate };
}
