"use client";

import { createContext, use, type ReactNode } from "react";

const Context = createContext(true);

/** Hides controls from a viewer as a courtesy. It is the routes that refuse. */
export const MayChange = ({ value, children }: { value: boolean; children: ReactNode }) => (
  <Context value={value}>{children}</Context>
);

export const useMayChange = () => use(Context);
