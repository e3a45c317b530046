import { MINUTE_MS } from "@/lib/core/periods";
import type { Job } from "./schedule";

export const PRUNE: Job = {
  name: "prune",
  everyMs: 15 * MINUTE_MS,
  run: ({ store, clock }) => store.housekeeping.prune(clock()),
};

export const JOBS = [PRUNE];
