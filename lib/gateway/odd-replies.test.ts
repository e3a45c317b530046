import { describe, expect, it } from "vitest";
import { alerting } from "@/lib/testing/alerts";
import { statuses } from "@/lib/testing/app-client";
import { capDkk, firstBucket, install } from "@/lib/testing/install";
import { answerOnce, holdNext, usageHeaders } from "@/lib/testing/intercept";
import { callsUntilStopped, spend } from "@/lib/testing/spending";

const STOP_AT_QUOTA = { mode: "stop_at_quota" };
const IN_A_MINUTE = "2026-11-15T12:01:00Z";

describe("one odd reply", () => {
  it.each([
    ["a Hobby quota", usageHeaders(2_000, 1_999)],
    ["a Pro quota", usageHeaders(350_000, 1)],
    ["a count far inside the quota", usageHeaders(60_000, 59_999)],
  ])("with %s lets no call past the cap", async (_, headers) => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    await forbrug.setBudget(capDkk(0.5));
    await spend(forbrug, app, 399);
    forbrug.clock.advance(120_000);
    await Promise.all([answerOnce(forbrug.sim, 200, headers), app.call()]);

    expect(await callsUntilStopped(forbrug, app)).toBe(100);
    expect(await forbrug.status()).toMatchObject({ plan: "basis", overageDkk: "0.500" });
  });

  it.each([
    ["a plain 429 that resets in a minute", 429, usageHeaders(100, 0, IN_A_MINUTE)],
    ["a plain 429 with the month's reset", 429, usageHeaders(60_000, 0)],
    ["a 200 that resets in a minute", 200, usageHeaders(60_000, 0, IN_A_MINUTE)],
    ["a 200 with an age", 200, { ...usageHeaders(60_000, 0), age: 30 }],
    ["a 200 with a small quota", 200, usageHeaders(100, 0)],
    ["a 200 about last month", 200, usageHeaders(60_000, 0, "2026-11-01")],
  ])("stops nothing and alerts nobody: %s", async (_, status, headers) => {
    const forbrug = await alerting({ plan: "basis" });
    const app = await forbrug.connect({ used: 30_000 });
    await forbrug.setBudget(STOP_AT_QUOTA);
    await forbrug.look();

    void answerOnce(forbrug.sim, status, headers, "Slow down");
    expect((await app.call()).status).toBe(status);

    expect(await forbrug.status()).toMatchObject({
      overageDkk: "0.000",
      buckets: [{ limit: 60_000, used: status === 200 ? 30_001 : 30_000, state: "ok" }],
    });
    expect(await forbrug.look()).toEqual([]);
    expect(statuses(await app.burst(5))).toEqual({ 200: 5 });
  });
});

describe("a reply that says the quota is spent, and looks like a true one", () => {
  async function told(budget, isTrue) {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 30_000 });
    await forbrug.setBudget(budget);
    forbrug.sim.setUsed(app.key, isTrue ? 60_000 : 30_001);
    await Promise.all([answerOnce(forbrug.sim, 200, usageHeaders(60_000, 0)), app.call()]);
    return { forbrug, app };
  }

  it("is undone by the next reply", async () => {
    const { forbrug, app } = await told(capDkk(0.01), false);
    expect(statuses(await app.burst(30, 1))).toEqual({ 200: 30 });
    expect(await forbrug.status()).toMatchObject({
      overageDkk: "0.000",
      buckets: [{ used: 30_031 }],
    });
  });

  it.each([
    [false, { 200: 5 }],
    [true, { 429: 5 }],
  ])("is put to the test by one call a minute later (true: %s)", async (isTrue, after) => {
    const { forbrug, app } = await told(STOP_AT_QUOTA, isTrue);
    expect((await app.call()).status).toBe(429);
    forbrug.clock.advance(60_000);
    expect((await app.call()).status).toBe(200);
    forbrug.clock.advance(60_000);
    expect(statuses(await app.burst(5))).toEqual(after);
  });
});

describe("a provider's counter that lags", () => {
  it("lets no call past the quota", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 59_900 });
    await forbrug.setBudget(STOP_AT_QUOTA);
    forbrug.sim.setRefreshMs(2_000);
    for (let call = 0; call < 150; call += 1) {
      forbrug.clock.advance(45);
      await app.call();
    }
    expect(forbrug.sim.used(app.key)).toBe(60_000);
    expect((await firstBucket(forbrug)).used).toBe(60_000);
  });

  it("takes off a call without a reply at once, and an answered one after a minute", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 500 });
    const usedAfterCall = () => app.call().then(async () => (await firstBucket(forbrug)).used);
    await Promise.all([answerOnce(forbrug.sim, 200), app.call()]);
    const cut = holdNext(forbrug.sim).then((response) => response.destroy());
    await Promise.all([cut, app.call("/datavask/adresser", { method: "POST", body: "{}" })]);
    expect((await firstBucket(forbrug)).used).toBe(502);

    expect(await usedAfterCall()).toBe(502);
    forbrug.clock.advance(60_000);
    expect(await usedAfterCall()).toBe(502);
    expect(forbrug.sim.used(app.key)).toBe(502);
  });

  it("is believed near the quota once a second reply agrees", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    await app.burst(50);
    forbrug.clock.advance(60_000);
    forbrug.sim.setUsed(app.key, 0);

    await app.call();
    expect((await forbrug.status()).overageDkk).toBe("0.051");
    await app.call();
    forbrug.clock.advance(60_000);
    await app.call();
    expect(await forbrug.status()).toMatchObject({ overageDkk: "0.000", buckets: [{ used: 3 }] });
  });
});

it.each([
  ["without usage headers is no call", {}, 1],
  ["with them is one", usageHeaders(60_000, 59_998), 2],
])("a reply from the public /api/v1/stats %s", async (_, headers, calls) => {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect();
  await Promise.all([answerOnce(forbrug.sim, 200, headers, "{}"), app.call("/api/v1/stats")]);
  expect((await firstBucket(forbrug)).used).toBe(calls);
  expect((await forbrug.usage()).total).toEqual({ calls, errors: 0, refused: 0 });
});
