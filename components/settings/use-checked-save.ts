import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";

/**
 * A save that may have to ask its user first. `attempt` checks with the server, and either saves or
 * returns the question. An answer is a new attempt, so it too is checked against what holds then.
 */
export function useCheckedSave<Input, Question>(
  attempt: (input: Input) => Promise<Question | null>,
) {
  const [question, setQuestion] = useState<Question | null>(null);
  // The second click of a double click can come before the button is drawn as pending.
  const isBusy = useRef(false);
  const { mutate, data, error, isPending, reset } = useMutation({
    mutationFn: attempt,
    onSuccess: (asked) => setQuestion(asked),
    onSettled: () => void (isBusy.current = false),
  });

  return {
    question,
    state: { error, isPending, isSuccess: data === null, reset },
    save: (input: Input) => {
      if (isBusy.current) return;
      isBusy.current = true;
      mutate(input);
    },
    dismiss: () => {
      setQuestion(null);
      reset();
    },
  };
}
