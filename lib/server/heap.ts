import { setFlagsFromString } from "node:v8";
import type { Config } from "@/lib/config";

/** On a machine with much memory, V8 lets a heap grow to four times what is live in it. */
export const growHeapSlowly = () => setFlagsFromString("--heap-growing-percent=50");

/**
 * Node.js options under which a dashboard that leaks is restarted before it crowds out the gateway.
 * The proxy route's cache is on the same heap.
 */
export const dashboardHeapLimits = ({ dashboardHeapMb, cacheBytes }: Config): string[] => [
  `--max-old-space-size=${dashboardHeapMb + cacheBytes / 1e6}`,
  "--max-semi-space-size=4",
];
