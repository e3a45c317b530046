import { describe, expect, it } from "vitest";
import { AS_MCP, statuses } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";
import { callsUntilStopped, spend } from "@/lib/testing/spending";

describe("a correction of the overage", () => {
  it("is not rewritten by a new price", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    await forbrug.correctTerms({ apiPriceDkk: "0.002" });
    // The provider's own cap reveals 18,000 calls past the quota.
    forbrug.sim.setUsed(app.key, 78_000);
    forbrug.sim.setCap({ mode: "stop_at_quota" });
    await app.call();
    forbrug.sim.setCap({ mode: "none" });
    await forbrug.setBudget(capDkk(20));
    expect((await forbrug.status()).overageDkk).toBe("36.000");

    await forbrug.correctOverage("18.00");
    await forbrug.correctTerms({ apiPriceDkk: "0.001" });

    expect((await forbrug.status()).overageDkk).toBe("18.000");
    expect(await callsUntilStopped(forbrug, app)).toBe(2_000);
    expect(forbrug.sim.overageDkk()).toBe(20);
  });

  it.each([
    [0, "11.000"],
    [500, "11.500"],
  ])("already covers the calls that come to light later, but not %i more", async (more, dkk) => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 70_000 });
    await forbrug.correctOverage("10.00");
    await spend(forbrug, app, 1_000);
    forbrug.sim.setUsed(app.key, 71_000 + more);
    forbrug.sim.setCap({ mode: "cap_dkk", capDkk: 11 });

    expect((await app.call()).json.details.used).toBe(71_000 + more);
    expect(await forbrug.status()).toMatchObject({ overageDkk: dkk, overageAtLeast: false });
  });

  it("comes back with its plan, and ends with its month", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 70_000 });
    await forbrug.correctOverage("10.00");
    await app.burst(5);
    const overageOn = (plan) =>
      forbrug.correctTerms({ plan }).then(async () => (await forbrug.status()).overageDkk);

    expect([await overageOn("pro"), await overageOn("hobby"), await overageOn("basis")]).toEqual([
      "0.000",
      "0.000",
      "10.005",
    ]);
    forbrug.clock.set("2026-12-01T12:00:00Z");
    expect((await forbrug.status()).overageDkk).toBe("0.000");
    expect((await forbrug.status("2026-11")).overageDkk).toBe("10.005");
  });
});

describe("a share of the cap", () => {
  async function shop(capSharePercent) {
    const forbrug = await install({ plan: "basis" });
    const job = await forbrug.connect({ name: "Import", used: 59_990 });
    const checkout = await forbrug.connect({ used: 59_990 });
    await forbrug.configure(job, { capSharePercent });
    return { forbrug, job, checkout };
  }

  it("stops the import at its part, and leaves the checkout the rest", async () => {
    const { forbrug, job, checkout } = await shop(40);
    await forbrug.setBudget(capDkk(0.5));

    expect(statuses(await job.burst(400))).toEqual({ 200: 210, 429: 190 });
    expect((await job.call()).json.details.reason).toBe("integration_limit");
    expect((await forbrug.status()).shares).toMatchObject([
      { name: "Import", percent: 40, shareDkk: "0.20", overageDkk: "0.200", stopped: true },
    ]);
    expect(statuses(await checkout.burst(400))).toEqual({ 200: 310, 429: 90 });
    expect(forbrug.sim.overageDkk()).toBe(0.5);
  });

  it("covers the app's MCP calls too, and grows with the cap", async () => {
    const { forbrug, job } = await shop(50);
    await forbrug.setBudget(capDkk(0.2));
    forbrug.sim.setUsed(job.key, 4_999, "mcp");

    expect(statuses(await job.burst(4, 1, AS_MCP))).toEqual({ 200: 3, 429: 1 });
    expect(statuses(await job.burst(20))).toEqual({ 200: 10, 429: 10 });
    await forbrug.setBudget(capDkk(0.21));
    expect(statuses(await job.burst(20))).toEqual({ 200: 5, 429: 15 });
  });

  it.each([
    [0, 10],
    [1, 30],
  ])("of %i %% lets %i of 30 calls in where there is no cap", async (percent, served) => {
    const { job } = await shop(percent);
    expect(statuses(await job.burst(30))[200]).toBe(served);
  });
});
