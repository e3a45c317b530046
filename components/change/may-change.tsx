"use client";

import { createContext, use, type ReactNode } from "react";

const Context = createContext(true);

/** Hides the controls that a viewer cannot use. The routes enforce the roles themselves. */
export const MayChange = ({ value, children }: { value: boolean; children: ReactNode }) => (
  <Context value={value}>{children}</Context>
);

export const useMayChange = () => use(Context);
