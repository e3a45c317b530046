import { describe, expect, it } from "vitest";
import { dkkText } from "@/lib/core/billing/money";
import { DAY_MS } from "@/lib/core/periods";
import { advise } from "@/lib/core/planning/advice";
import { planJob } from "@/lib/core/planning/job";
import { setOverage } from "@/lib/services/budget/set-overage";
import { replaceKey } from "@/lib/services/keys/replace-key";
import { install } from "@/lib/testing/install";
import { getForecast } from "./get-forecast";
import { getPosition } from "./get-position";
import { getTraffic } from "./get-traffic";
import { runSimulation } from "./run-simulation";

/** An app on Basis, and each tool's answer about it. The page's tools get their data as JSON. */
async function shop(at, used) {
  const forbrug = await install({ plan: "basis", at });
  const app = await forbrug.connect({ used });
  const { runtime, account } = forbrug;
  const fetched = async (service) => JSON.parse(JSON.stringify(await service(runtime, account.id)));
  return {
    forbrug,
    app,
    /** In two halves a day, to keep under the minute limit. */
    async live(days, calls) {
      for (let half = 0; half < 2 * days; half += 1, forbrug.clock.advance(DAY_MS / 2)) {
        await app.burst(calls / 2);
      }
    },
    forecast: async () => (await getForecast(runtime, account.id)).estimate,
    simulation: (input) =>
      runSimulation(runtime, account.id, {
        ...{ plan: "basis", budget: { mode: "none" }, month: at.slice(0, 7) },
        ...input,
      }),
    async advice() {
      const traffic = await fetched(getTraffic);
      const advice = advise(traffic, traffic.peaks);
      return { ...advice, basisDkk: dkkText(advice.options[1].billMicros) };
    },
    async job(calls) {
      const position = await fetched(getPosition);
      const { id, keyId } = position.integrations.find((each) => each.id === app.id);
      return planJob(position, { integrationId: id, keyId, channel: "api", calls });
    },
  };
}

it("stops 3,000 calls a day at the app's limit of 50,000, in every tool", async () => {
  const { forbrug, app, live, ...ask } = await shop("2026-12-01T00:00:00Z");
  await forbrug.configure(app, { monthlyLimit: 50_000 });
  await live(8, 3_000);
  const stops = [{ integrationId: app.id, date: "2026-12-17", cause: "monthly_limit" }];

  expect(await ask.forecast()).toMatchObject({
    calls: { expected: 50_000 },
    billDkk: { expected: "89.00" },
    cap: { expected: null },
    stops,
  });
  // The key check was the first of the 50,000.
  expect(await ask.simulation()).toMatchObject({ served: 49_999, billDkk: "89.00", stops });
  const typed = { dailyCalls: Array(31).fill(3_000), integrationId: app.id };
  expect(await ask.simulation(typed)).toMatchObject({ served: 50_000, billDkk: "89.00", stops });
  expect(await ask.advice()).toMatchObject({ calls: 50_000, basisDkk: "89.00" });
  expect(await ask.job(40_000)).toMatchObject({ served: 25_999, stoppedBy: "monthly_limit" });
}, 120_000);

it.each([
  ["provider_cap", (sim) => sim.setCap({ mode: "cap_dkk", capDkk: 0.16 })],
  ["key_blocked", (sim, key) => sim.setKeyStatus(key, "blocked")],
])("says no to a job, and leaves the bill where it stopped, after %s", async (cause, stop) => {
  const { forbrug, app, live, ...ask } = await shop("2026-11-01T00:00:00Z", 60_000);
  await live(8, 20);
  stop(forbrug.sim, app.key);
  await app.call();
  await forbrug.written();

  expect(await ask.job(1_000)).toMatchObject({ served: 0, costMicros: 0, stoppedBy: cause });
  expect((await ask.forecast()).billDkk).toEqual({
    expected: "89.16",
    low: "89.16",
    high: "89.16",
  });
  expect(await ask.simulation()).toMatchObject({
    billDkk: "89.16",
    stops: [{ date: "2026-11-09", cause }],
  });

  forbrug.sim.setCap({ mode: "none" });
  forbrug.sim.setKeyStatus(app.key, "ok");
  await app.call();
  await forbrug.written();
  expect(await ask.job(1_000)).toMatchObject({ served: 1_000, stoppedBy: null });
});

it("expects the provider's cap to stop another key at its quota", async () => {
  const { forbrug, job } = await shop("2026-11-01T00:00:00Z", 59_000);
  const other = await forbrug.connect({ name: "Import", used: 60_000 });
  forbrug.sim.setCap({ mode: "stop_at_quota" });
  await other.call();
  expect(await job(5_000)).toMatchObject({ served: 1_000, stoppedBy: "provider_cap" });
});

describe("the advice prices the volume that it names", () => {
  const basisDkkFor = (calls) => dkkText(89e6 + Math.max(0, calls - 60_000) * 1_000);

  it("when a key came in mid-month with 42,000 used", async () => {
    const { live, advice } = await shop("2026-11-15T00:00:00Z", 42_000);
    await live(8, 1_200);
    const { calls, basisDkk, options } = await advice();
    expect(calls).toBeGreaterThan(60_000);
    expect(basisDkk).toBe(basisDkkFor(calls));
    expect(options[0].ruledOut).toBe("quota");
  }, 60_000);

  it("and rules out Hobby though the app itself has made no call", async () => {
    const { advice } = await shop("2026-11-15T00:00:00Z", 42_000);
    const { best, calls } = await advice();
    expect(best).toBe("basis");
    expect(calls).toBeGreaterThanOrEqual(42_000);
  });

  it("on one quota, when a key was replaced in mid-month", async () => {
    const { forbrug, app, live, ...ask } = await shop("2026-11-01T00:00:00Z", 59_800);
    await live(8, 20);
    const replacement = { integrationId: app.id, providerKey: forbrug.sim.addKey() };
    await replaceKey(forbrug.runtime, forbrug.account, replacement, forbrug.by());
    await live(1, 20);

    const { calls, basisDkk } = await ask.advice();
    expect(calls).toBeGreaterThan(60_300);
    expect(basisDkk).toBe(basisDkkFor(calls));
    expect((await ask.simulation()).billDkk).toBe("89.00");
  });
});

it.each([
  ["10", "99.44"],
  ["0.05", "89.49"],
])("gives one bill everywhere after the overage is corrected to %s", async (amount, bill) => {
  const { forbrug, live, ...ask } = await shop("2026-11-01T00:00:00Z", 60_000);
  await live(8, 20);
  await setOverage(forbrug.runtime, forbrug.account.id, amount, forbrug.by());

  expect((await ask.forecast()).billDkk.expected).toBe(bill);
  expect((await ask.simulation()).billDkk).toBe(bill);
  expect((await ask.advice()).basisDkk).toBe(bill);
  expect((await ask.simulation({ plan: "pro" })).billDkk).toBe("279.00");
});

it("warns of a spike that passes the minute limit, and names a field that is wrong", async () => {
  const { app, simulation } = await shop("2026-11-01T00:00:00Z");
  const spike = { date: "2026-11-10", calls: 20_000, minutes: 10 };
  expect(await simulation({ dailyCalls: [], spike })).toMatchObject({
    served: 20_000,
    spike: { callsPerMinute: 2_000, minuteLimit: 1_700, passesMinuteLimit: true },
  });
  expect((await simulation({ plan: "pro", dailyCalls: [], spike })).spike.passesMinuteLimit).toBe(
    false,
  );

  for (const [input, field] of [
    [{ spike: { ...spike, date: "2026-12-01" } }, "spike.date"],
    [{ integrationId: app.id }, "integrationId"],
    [{ integrationId: "unknown", dailyCalls: [1] }, "integrationId"],
  ]) {
    await expect(simulation(input)).rejects.toMatchObject({ status: 400, field });
  }
});
