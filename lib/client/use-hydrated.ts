import { useSyncExternalStore } from "react";

const neverChanges = () => () => {};

/** False on the server, and in the browser until the server's HTML has been taken over. */
export const useHydrated = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
