import { useEffect, useState } from "react";

export type Canceller = ReturnType<typeof newCanceller>;

function newCanceller() {
  let latest: AbortController | undefined;
  return {
    start: () => (latest = new AbortController()).signal,
    cancel: () => latest?.abort(),
  };
}

/** For a slow change that the server drops if its request is aborted. Unmounting cancels it too. */
export function useCanceller(): Canceller {
  const [canceller] = useState(newCanceller);
  useEffect(() => canceller.cancel, [canceller]);
  return canceller;
}
