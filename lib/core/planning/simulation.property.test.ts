import fc from "fast-check";
import { expect, it } from "vitest";
import { AS_MCP } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";
import { dkkText } from "@/lib/core/billing/money";
import { positionOf } from "./position";
import { callsInTurn, simulate, TURNS_A_DAY } from "./simulation";

const DAYS = 3;

const scene = fc.record({
  plan: fc.constantFrom("basis", "basis", "hobby"),
  budget: fc.oneof(
    { weight: 4, arbitrary: fc.nat(300).map((milli) => capDkk(milli / 1000)) },
    { weight: 1, arbitrary: fc.constantFrom({ mode: "none" }, { mode: "stop_at_quota" }) },
  ),
  /** How near each key begins to where it is billed or stopped. */
  left: fc.tuple(fc.nat(40), fc.nat(40), fc.nat(8)),
  daily: fc.array(fc.array(fc.nat(40), { minLength: DAYS, maxLength: DAYS }), {
    minLength: 3,
    maxLength: 3,
  }),
});

async function compare({ plan, budget, left, daily }) {
  const forbrug = await install({ plan, at: "2026-11-01T00:00:00Z" });
  const [edge, mcpEdge] = plan === "hobby" ? [2_398, 250] : [60_000, 5_000];
  const one = await forbrug.connect({ used: edge - left[0] });
  const other = await forbrug.connect(plan === "hobby" ? {} : { used: edge - left[1] });
  forbrug.sim.setUsed(one.key, mcpEdge - left[2] - 1, "mcp");
  await one.call(undefined, AS_MCP);
  await forbrug.setBudget(budget);

  const keys = await forbrug.runtime.store.integrations.connectedKeys(forbrug.account.id);
  const streams = [
    [one, "api"],
    [other, "api"],
    [one, "mcp"],
  ].map(([app, channel], index) => {
    const { keyId } = keys.find(({ integrationId }) => integrationId === app.id);
    return { app, integrationId: String(index), keyId, channel, daily: daily[index] };
  });
  const { terms, opening } = positionOf(
    await forbrug.runtime.store.ledger.read(forbrug.account.id, "2026-11"),
  );
  const imagined = simulate(terms, budget, { month: "2026-11", streams, opening });

  const real = streams.map(({ integrationId }) => ({ integrationId, served: 0, refused: 0 }));
  let firstRefusalDate = null;
  for (let hour = 0; hour < DAYS * TURNS_A_DAY; hour += 1, forbrug.clock.advance(3_600_000)) {
    const day = Math.floor(hour / TURNS_A_DAY);
    for (const [index, { app, channel, daily }] of streams.entries()) {
      const calls = callsInTurn(daily[day], hour % TURNS_A_DAY);
      for (const { status } of await app.burst(calls, calls, channel === "mcp" ? AS_MCP : {})) {
        real[index][status === 200 ? "served" : "refused"] += 1;
        if (status !== 200) firstRefusalDate ??= `2026-11-0${day + 1}`;
      }
    }
  }

  expect(imagined).toMatchObject({ integrations: real, firstRefusalDate });
  expect(dkkText(imagined.overageMicros, 3)).toBe((await forbrug.status()).overageDkk);
}

it("serves, refuses and bills what the real gateway does with the same traffic", async () => {
  await fc.assert(fc.asyncProperty(scene, compare), {
    seed: 8000,
    numRuns: 12,
    endOnFailure: true,
  });
}, 120_000);
