import fc from "fast-check";
import { expect, it } from "vitest";
import { AS_MCP } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";
import { dkkText } from "@/lib/core/billing/money";
import { getPosition } from "@/lib/services/planning/get-position";
import { callsInTurn, simulate, TURNS_A_DAY } from "./simulation";

const DAYS = 3;

const scene = fc.record({
  plan: fc.constantFrom("basis", "basis", "hobby"),
  budget: fc.oneof(
    { weight: 4, arbitrary: fc.nat(300).map((milli) => capDkk(milli / 1000)) },
    { weight: 1, arbitrary: fc.constantFrom({ mode: "none" }, { mode: "stop_at_quota" }) },
  ),
  /** Each app's own limits, and whether the provider has blocked its key. */
  apps: fc.array(
    fc.record({
      monthlyLimit: fc.option(fc.integer({ min: 1, max: 120 }), { freq: 2 }),
      capSharePercent: fc.oneof(fc.constantFrom(0, 100), fc.integer({ min: 1, max: 60 })),
      blocked: fc.constantFrom(false, false, false, false, false, true),
    }),
    { minLength: 2, maxLength: 2 },
  ),
  /** How near each key begins to where it is billed or stopped. */
  left: fc.tuple(fc.nat(40), fc.nat(40), fc.nat(8)),
  daily: fc.array(fc.array(fc.nat(40), { minLength: DAYS, maxLength: DAYS }), {
    minLength: 3,
    maxLength: 3,
  }),
});

const causesMet = new Set();

async function compare({ plan, budget, apps, left, daily }) {
  const forbrug = await install({ plan, at: "2026-11-01T00:00:00Z" });
  const [edge, mcpEdge] = plan === "hobby" ? [2_398, 250] : [60_000, 5_000];
  const one = await forbrug.connect({ used: edge - left[0] });
  const other = await forbrug.connect(plan === "hobby" ? {} : { used: edge - left[1] });
  forbrug.sim.setUsed(one.key, mcpEdge - left[2] - 1, "mcp");
  await one.call(undefined, AS_MCP);
  await forbrug.setBudget(budget);

  for (const [index, app] of [one, other].entries()) {
    const { blocked, ...limits } = apps[index];
    if (blocked) {
      forbrug.sim.setKeyStatus(app.key, "blocked");
      await app.call();
    }
    await forbrug.configure(app, limits);
  }

  // The page gets its start as JSON.
  const start = JSON.parse(JSON.stringify(await getPosition(forbrug.runtime, forbrug.account.id)));
  const streams = [
    [one, "api"],
    [other, "api"],
    [one, "mcp"],
  ].map(([app, channel], index) => {
    const { keyId } = start.integrations.find(({ id }) => id === app.id);
    return { app, integrationId: app.id, keyId, channel, daily: daily[index] };
  });
  const imagined = simulate(start, streams);
  for (const { cause } of imagined.stops) causesMet.add(cause);

  const real = [one, other].map(({ id }) => ({ integrationId: id, served: 0, refused: 0 }));
  const stops = new Map();
  for (let hour = 0; hour < DAYS * TURNS_A_DAY; hour += 1, forbrug.clock.advance(3_600_000)) {
    const day = Math.floor(hour / TURNS_A_DAY);
    for (const stream of streams) {
      const { app, integrationId, channel, daily } = stream;
      const calls = callsInTurn(daily[day], hour % TURNS_A_DAY);
      for (const { status } of await app.burst(calls, calls, channel === "mcp" ? AS_MCP : {})) {
        real[app === one ? 0 : 1][status === 200 ? "served" : "refused"] += 1;
        if (status !== 200 && !stops.has(stream)) {
          stops.set(stream, { integrationId, channel, date: `2026-11-0${day + 1}` });
        }
      }
    }
  }

  expect(imagined).toMatchObject({ integrations: real, stops: [...stops.values()] });
  expect(dkkText(imagined.overageMicros, 3)).toBe((await forbrug.status()).overageDkk);
}

it("serves, refuses and bills what the real gateway does with the same traffic", async () => {
  await fc.assert(fc.asyncProperty(scene, compare), {
    seed: 8000,
    numRuns: 24,
    endOnFailure: true,
  });
  expect([...causesMet].sort()).toEqual([
    "cap",
    "free_quota",
    "key_blocked",
    "monthly_limit",
    "share",
  ]);
}, 120_000);
