import { expect, it } from "vitest";
import { CLIENTS, rig, underLoad } from "./rig";

const PRELOAD = `--import=${new URL("mishap.mjs", import.meta.url).href}`;

/** Calls go on from before the mishap until a new dashboard answers. */
async function untilRestarted({ sim, forbrug, app }) {
  sim.latencyMs = 100;
  const { server } = forbrug;
  const [, dashboard] = server.pids;
  return underLoad([app], async () => {
    process.kill(dashboard, "SIGUSR2");
    await expect.poll(() => server.pids, { timeout: 120_000 }).not.toContain(dashboard);
    await server.ready(forbrug.url);
  });
}

const withMishap = (MISHAP) => rig("SQLite", { NODE_OPTIONS: PRELOAD, MISHAP });

it.each(["hangs", "is killed in a transaction", "runs out of memory"])(
  "the dashboard %s",
  async (mishap) => {
    const parts = await withMishap(mishap);
    const outcomes = await untilRestarted(parts);
    expect(Object.keys(outcomes)).toEqual(["served"]);
    if (mishap === "runs out of memory")
      expect(parts.forbrug.server.output).toContain("heap out of memory");
    await parts.recovers(0, outcomes);
  },
);

it("the dashboard hangs in a transaction", async () => {
  const parts = await withMishap("hangs in a transaction");
  const outcomes = await untilRestarted(parts);
  expect(Object.keys(outcomes).sort()).toEqual(["counting_unavailable", "served"]);
  // Each commit fails for all clients at most. Twenty would be the wait for any other hang.
  expect(outcomes.counting_unavailable).toBeLessThan(8 * CLIENTS);
  await parts.recovers(0, outcomes);
});
