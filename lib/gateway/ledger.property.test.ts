import fc from "fast-check";
import { expect, it } from "vitest";
import { AppClient, AS_MCP } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";

const QUOTA = { api: 30, mcp: 4 };
const PRICE_MILLI = { api: 1, mcp: 50 };

const request = fc.record({
  key: fc.nat(1),
  replica: fc.nat(1),
  channel: fc.constantFrom("api", "api", "api", "mcp"),
  fate: fc.constantFrom("served", "served", "served", "refused", "unbilled", "cut"),
});

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      burst: fc.array(request, { minLength: 5, maxLength: 40, size: "max" }),
    }),
  },
  { weight: 2, arbitrary: fc.record({ capMilli: fc.nat(160) }) },
  { weight: 1, arbitrary: fc.record({ mode: fc.constantFrom("none", "stop_at_quota") }) },
  { weight: 1, arbitrary: fc.constant({ restart: true }) },
  { weight: 1, arbitrary: fc.constant({ nextMonth: true }) },
);

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The provider's side of the story, worked out from the simulator alone. */
function providerView(sim, apps) {
  const buckets = apps.flatMap(({ key }) =>
    ["api", "mcp"].map((channel) => {
      const used = sim.used(key, channel);
      return { key, channel, used, excess: Math.max(0, used - QUOTA[channel]) };
    }),
  );
  return { buckets, overageMilli: sum(buckets.map((b) => b.excess * PRICE_MILLI[b.channel])) };
}

/** Fails requests as their path asks: before the provider counts them, or after. */
function failOnRequest(sim) {
  sim.intercept = (incoming, response) => {
    const fate = new URL(incoming.url, sim.url).searchParams.get("fate");
    if (fate === "cut") response.writeHead = () => response.destroy();
    if (fate !== "refused" && fate !== "unbilled") return false;
    response.writeHead(fate === "refused" ? 429 : 502).end();
    return true;
  };
}

async function play(steps) {
  const forbrug = await install();
  const { sim, clock } = forbrug;
  sim.setPlan("basis", { apiQuota: QUOTA.api, mcpQuota: QUOTA.mcp });
  const apps = [await forbrug.connect(), await forbrug.connect()];
  await apps[0].burst(2, 1, AS_MCP);
  const replica = await forbrug.startReplica();
  const urls = [() => forbrug.url, () => replica.url];
  failOnRequest(sim);

  let budget = { mode: "none" };
  const send = ({ key, replica, channel, fate }) =>
    new AppClient(urls[replica], apps[key].token).call(
      `/adresser?fate=${fate}`,
      channel === "mcp" ? AS_MCP : {},
    );

  for (const step of steps) {
    if (step.restart) await forbrug.restart();
    if (step.nextMonth) clock.advance(31 * 86_400_000);
    if ("capMilli" in step) await forbrug.setBudget((budget = capDkk(step.capMilli / 1000)));
    if (step.mode) await forbrug.setBudget((budget = { mode: step.mode }));
    if (!step.burst) continue;

    const before = providerView(sim, apps);
    await Promise.all(step.burst.map(send));
    const after = providerView(sim, apps);

    // The cap holds: nothing is spent beyond it, or beyond what was spent before it was set.
    const capMilli = { none: Infinity, stop_at_quota: 0 }[budget.mode] ?? budget.capMicros / 1000;
    expect(after.overageMilli).toBeLessThanOrEqual(Math.max(capMilli, before.overageMilli));

    // The counts are the provider's, to the call.
    await replica.runtime.gateway.flush(forbrug.account.id);
    const status = await forbrug.status();
    const used = sum(after.buckets.map(({ used }) => used));
    expect(sum(status.buckets.map(({ used }) => used))).toBe(used);
    expect(sum(status.buckets.map(({ outside }) => outside))).toBe(0);
    expect(status.overageDkk).toBe((after.overageMilli / 1000).toFixed(3));
    expect((await forbrug.usage({ month: status.month })).total.calls).toBe(used);

    // And it is exact: a call is refused only if it would not have fitted.
    const [{ used: apiUsed }] = after.buckets;
    const fits = apiUsed < QUOTA.api || after.overageMilli + PRICE_MILLI.api <= capMilli;
    const probe = await send({ key: 0, replica: 1, channel: "api", fate: "served" });
    expect(probe.status).toBe(fits ? 200 : 429);
  }
}

// Each story is a test of its own, so that its installation is closed before the next opens.
const stories = fc.sample(fc.array(step, { minLength: 8, maxLength: 16 }), {
  seed: 8000,
  numRuns: 12,
});

it.for(stories)(
  "holds the cap and the counts through random traffic, caps, failures and restarts (%#)",
  (steps) => play(steps),
);
