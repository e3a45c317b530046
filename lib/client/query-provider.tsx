"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";

// Forbrug often runs on the same machine or network, so being offline is no reason to wait.
const defaultOptions = {
  queries: { networkMode: "always", retry: false },
  mutations: { networkMode: "always" },
} as const;

export function QueryProvider({ children }: { children: ReactNode }) {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
