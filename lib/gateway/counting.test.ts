import { describe, expect, it } from "vitest";
import { AS_MCP, statuses } from "@/lib/testing/app-client";
import { capDkk, firstBucket, install } from "@/lib/testing/install";
import { answerOnce, holdNext, usageHeaders } from "@/lib/testing/intercept";

describe("buckets", () => {
  it("are shared on Hobby, through the grace and up to the provider's refusal", async () => {
    const forbrug = await install({ plan: "hobby" });
    const one = await forbrug.connect();
    const other = await forbrug.connect({ used: 1_999 });
    await forbrug.setBudget({ mode: "stop_at_quota" });

    expect((await one.call()).headers["x-quota-grace"]).toBeUndefined();
    expect((await forbrug.status()).buckets).toMatchObject([{ used: 2_000, state: "ok" }]);

    expect((await other.call()).headers["x-quota-remaining"]).toBe("399");
    expect(await firstBucket(forbrug)).toMatchObject({ state: "grace", graceRemaining: 399 });

    await one.burst(300);
    forbrug.clock.advance(60_000);
    expect(statuses(await other.burst(99))).toEqual({ 200: 99 });
    expect((await one.call()).json.details.reason).toBe("free_quota");
    expect(await firstBucket(forbrug)).toMatchObject({
      used: 2_400,
      state: "stopped",
      graceRemaining: 0,
    });
    expect((await forbrug.usage()).total).toEqual({ calls: 403, errors: 0, refused: 1 });
  });

  it("are one for each key on a paid plan, and only each one's excess is billed", async () => {
    const forbrug = await install({ plan: "basis" });
    const busy = await forbrug.connect({ used: 60_000 });
    await forbrug.connect({ used: 10_000 });
    await busy.burst(1_000);

    const { buckets, overageDkk } = await forbrug.status();
    expect(buckets.map(({ used, state }) => [used, state]).sort()).toEqual([
      [10_000, "ok"],
      [61_000, "overage"],
    ]);
    expect(overageDkk).toBe("1.000");
  });

  it("keep MCP and test-key calls apart, and those never change the plan", async () => {
    const forbrug = await install({ plan: "pro" });
    const app = await forbrug.connect({ used: 350_000 });
    const tester = await forbrug.connect({ kind: "test" });
    await forbrug.setBudget({ mode: "stop_at_quota" });

    await app.call(undefined, AS_MCP);
    await tester.call();

    expect(await forbrug.status()).toMatchObject({
      plan: "pro",
      buckets: [
        { channel: "api", limit: 350_000, used: 350_000 },
        { channel: "mcp", limit: 25_000, used: 1 },
        { channel: "test", limit: 2_000, used: 2 },
      ],
    });
    expect((await app.call()).status).toBe(429);
  });
});

describe("the plan", () => {
  it("follows an upgrade from a Hobby that was stopped", async () => {
    const forbrug = await install({ plan: "hobby" });
    const app = await forbrug.connect({ used: 2_400 });
    expect((await app.call()).status).toBe(429);

    forbrug.sim.setPlan("basis");

    expect(statuses(await app.burst(2, 1))).toEqual({ 200: 2 });
    expect(await forbrug.status()).toMatchObject({
      plan: "basis",
      buckets: [{ limit: 60_000, used: forbrug.sim.used(app.key), state: "ok" }],
    });
  });

  it("is not put back by a slow reply from before the upgrade", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect();
    const held = holdNext(forbrug.sim);
    const slow = app.call();
    const response = await held;
    forbrug.sim.setPlan("pro");
    await app.burst(2, 1);

    response.writeHead(200, usageHeaders(60_000, 59_998)).end();
    await slow;

    expect((await forbrug.status()).plan).toBe("pro");
  });

  it("is a paid one for a limit on no list, until the owner says otherwise", async () => {
    const forbrug = await install();
    forbrug.sim.setPlan("basis", { apiQuota: 3_000 });
    const app = await forbrug.connect();
    expect(await forbrug.status()).toMatchObject({ plan: "basis", buckets: [{ limit: 3_000 }] });

    await forbrug.correctTerms({ plan: "hobby" });
    await app.call();

    expect(await forbrug.status()).toMatchObject({ plan: "hobby", buckets: [{ limit: 3_000 }] });
  });
});

describe("the provider's headers", () => {
  it("add outside calls to the meter and not to the chart", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect();
    await app.burst(98);
    forbrug.sim.setUsed(app.key, 129);
    await app.call();

    expect(await firstBucket(forbrug)).toMatchObject({ used: 130, outside: 30 });
    expect((await forbrug.usage()).total.calls).toBe(100);
  });

  it("lower the count only through a reply that no other call overlapped", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 500 });
    const held = holdNext(forbrug.sim);
    const slow = app.call();
    const response = await held;

    forbrug.sim.setUsed(app.key, 100);
    await app.call();
    expect((await firstBucket(forbrug)).used).toBe(502);

    response.end();
    await slow;
    forbrug.clock.advance(60_000);
    await app.call();
    expect((await firstBucket(forbrug)).used).toBe(102);
  });

  it("count for nothing when they speak of another month", async () => {
    const forbrug = await install({ plan: "basis", at: "2026-11-01T12:00:00Z" });
    const app = await forbrug.connect();
    void answerOnce(forbrug.sim, 200, usageHeaders(60_000, 0, "2026-11-01"));
    await app.call();

    expect(await firstBucket(forbrug)).toMatchObject({ used: 2, outside: 0 });
  });

  it("may be missing from a 200, which is still a call", async () => {
    const forbrug = await install({ plan: "pro" });
    const app = await forbrug.connect({ used: 350_000 });
    await forbrug.setBudget(capDkk(0.001));
    void answerOnce(forbrug.sim, 200);

    expect(statuses(await app.burst(2, 1))).toEqual({ 200: 1, 429: 1 });
    expect(await forbrug.status()).toMatchObject({ plan: "pro", buckets: [{ used: 350_001 }] });
  });

  it.each([
    ["with", usageHeaders(60_000, 59_998), 2],
    ["without", {}, 1],
  ])("decide whether an error %s them is a call", async (_, headers, calls) => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect();
    void answerOnce(forbrug.sim, 503, headers, "<h1>Down</h1>");

    expect(await app.call()).toMatchObject({ status: 503, json: { code: "provider_error" } });
    expect((await firstBucket(forbrug)).used).toBe(calls);
    expect((await forbrug.usage()).total).toEqual({ calls, errors: 1, refused: 0 });
  });

  it.each([
    ["flagged", "flagged"],
    ["blocked", "blocked"],
    ["revoked", "rejected"],
  ])("show a key that is %s, and its recovery", async (status, state) => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect();

    forbrug.sim.setKeyStatus(app.key, status);
    await app.call();
    expect((await forbrug.status()).keys).toMatchObject([{ state }]);

    forbrug.sim.setKeyStatus(app.key, "ok");
    await app.call();
    expect((await forbrug.status()).keys).toMatchObject([{ state: "ok" }]);
  });
});
