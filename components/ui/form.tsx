"use client";

import type { ComponentProps } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";

interface Props extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit: (fields: Record<string, string>, form: HTMLFormElement) => void;
}

/** Disabled until its script runs, since the browser would send the fields to the page itself. */
export function Form({ onSubmit, className, children, ...rest }: Props) {
  const hydrated = useHydrated();
  return (
    <form
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
      }}
      {...rest}
    >
      <fieldset disabled={!hydrated} className={className}>
        {children}
      </fieldset>
    </form>
  );
}
