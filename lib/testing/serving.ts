import { beforeAll } from "vitest";
import type { Plan } from "@/lib/core/billing/plans";
import { startSimulator } from "@/lib/simulator";
import { Simulator } from "@/lib/simulator/simulator";
import { ApiClient } from "./api-client";
import { Installation } from "./installation";

/** The built server for a whole file of tests, with its first owner signed in. */
export function serving(plan: Plan = "basis") {
  const parts = {} as { sim: Simulator; forbrug: Installation; owner: ApiClient };
  beforeAll(async () => {
    parts.sim = await startSimulator({ plan });
    parts.forbrug = await Installation.create(parts.sim.url);
    await parts.forbrug.start();
    parts.owner = await parts.forbrug.claim();
    return () => Promise.all([parts.forbrug.remove(), parts.sim.close()]);
  }, 90_000);
  return parts;
}
