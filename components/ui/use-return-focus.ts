import { useRef } from "react";

/** The last control outside any dialog that opened one. */
let pageOpener: HTMLElement | undefined;

/**
 * Radix returns the focus only to a trigger of its own. A dialog that follows another, such as the
 * one with a new token, has lost its opener, and returns the focus to the button that began it all.
 */
export function useReturnFocus() {
  const opener = useRef<HTMLElement>(undefined);
  return {
    onOpenAutoFocus() {
      const { activeElement: active, body } = document;
      opener.current = active instanceof HTMLElement && active !== body ? active : undefined;
      if (opener.current?.closest("[role=dialog]") === null) pageOpener = opener.current;
    },
    onCloseAutoFocus() {
      (opener.current?.isConnected ? opener.current : pageOpener)?.focus();
    },
  };
}
