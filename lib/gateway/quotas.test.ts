import { describe, expect, it } from "vitest";
import { getTerms } from "@/lib/services/accounts/get-terms";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { replaceKey } from "@/lib/services/keys/replace-key";
import { AS_MCP, statuses } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";
import { answerOnce } from "@/lib/testing/intercept";
import { stoppedAtCap } from "@/lib/testing/spending";

const OTHER_ACCOUNT = { status: 409, code: "key_other_account" };

describe("a key with another quota", () => {
  it.each(["hobby", "pro"])("is refused if it is from another account, on %s", async (plan) => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    const key = sim.moveToOtherAccount(sim.addKey(), plan);
    const replacement = { integrationId: app.id, providerKey: key };

    await expect(forbrug.connect({ name: "Other", key })).rejects.toMatchObject(OTHER_ACCOUNT);
    await expect(
      replaceKey(forbrug.runtime, forbrug.account, replacement, forbrug.by()),
    ).rejects.toMatchObject(OTHER_ACCOUNT);

    expect((await app.call()).status).toBe(429);
    // Each refusal took one check of the connected key.
    expect(await forbrug.status()).toMatchObject({
      plan: "basis",
      overageDkk: "0.052",
      keysDisagree: false,
      buckets: [{ used: 60_052, state: "stopped" }],
      keys: [{ name: "Checkout" }],
    });
    expect((await forbrug.usage()).integrations).toMatchObject([{ id: app.id, calls: 53 }]);
  });

  it("is taken if a connected key shows the same upgrade", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    sim.setPlan("pro");
    const other = await forbrug.connect({ name: "Other" });

    expect([(await app.call()).status, (await other.call()).status]).toEqual([200, 200]);
    expect(await forbrug.status()).toMatchObject({ plan: "pro", keysDisagree: false });
  });

  it("is taken if the provider no longer accepts the connected key, whose overage stays", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    sim.setKeyStatus(app.key, "revoked");
    await forbrug.connect({ name: "Other", key: sim.moveToOtherAccount(sim.addKey(), "pro") });
    expect(await forbrug.status()).toMatchObject({ plan: "pro", overageDkk: "0.050" });
  });

  it("is not judged while the connected key cannot be checked", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.001);
    sim.intercept = ({ headers }, response) =>
      headers["x-api-key"] === app.key && Boolean(response.writeHead(503).end());
    const key = sim.moveToOtherAccount(sim.addKey(), "hobby");
    await expect(forbrug.connect({ name: "Other", key })).rejects.toMatchObject({
      code: "key_unchecked",
    });
  });
});

describe("connected keys", () => {
  it("that come to disagree are each judged by their own quota, next month too", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    const other = await forbrug.connect({ name: "Other" });
    sim.moveToOtherAccount(other.key, "hobby");

    for (let round = 0; round < 3; round += 1) {
      expect([(await other.call()).status, (await app.call()).status]).toEqual([200, 429]);
    }
    const limits = async () => (await forbrug.status()).buckets.map(({ limit }) => limit).sort();
    const disagreeing = { plan: "basis", keysDisagree: true };
    expect(await forbrug.status()).toMatchObject({ ...disagreeing, overageDkk: "0.050" });
    expect(await limits()).toEqual([2_000, 60_000]);

    forbrug.clock.set("2026-12-01T12:00:00Z");
    expect(await forbrug.status()).toMatchObject(disagreeing);
    expect(await limits()).toEqual([2_000, 60_000]);

    await removeIntegration(forbrug.runtime, forbrug.account.id, other.id, forbrug.by());
    expect(await forbrug.status()).toMatchObject({ plan: "basis", keysDisagree: false });
  });

  it("that are idle move with an upgrade, and a stopped one does after a check", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    const [busy] = [
      await forbrug.connect({ name: "Busy" }),
      await forbrug.connect({ name: "Idle" }),
    ];
    const limits = async () => (await forbrug.status()).buckets.map(({ limit }) => limit).sort();
    sim.setPlan("pro");

    await busy.call();
    expect((await forbrug.status()).plan).toBe("basis");
    await busy.call();
    expect((await forbrug.status()).plan).toBe("pro");
    expect(await limits()).toEqual([350_000, 350_000, 60_000]);

    await forbrug.checkAgain();
    expect((await app.call()).status).toBe(200);
    expect(await forbrug.status()).toMatchObject({ keysDisagree: false, overageDkk: "0.000" });
  });

  it.each([
    ["pro", 99_800, "basis", "40.000"],
    ["basis", 60_000, "pro", "0.000"],
  ])("take a removed key along from %s, at %i calls, to %s", async (plan, used, next, dkk) => {
    const forbrug = await install({ plan });
    const removed = await forbrug.connect({ name: "Removed", used });
    await removed.burst(200);
    await forbrug.connect();
    await removeIntegration(forbrug.runtime, forbrug.account.id, removed.id, forbrug.by());
    forbrug.sim.setPlan(next);
    await forbrug.checkAgain();
    expect(await forbrug.status()).toMatchObject({ plan: next, overageDkk: dkk });
    expect(forbrug.sim.overageDkk()).toBe(Number(dkk));
  });

  it("come under the cap when only their MCP calls show that Hobby has become Basis", async () => {
    const forbrug = await install({ plan: "hobby" });
    const app = await forbrug.connect();
    await forbrug.setBudget(capDkk(0.1));
    forbrug.sim.setPlan("basis");
    forbrug.sim.setUsed(app.key, 4_995, "mcp");

    expect(statuses(await app.burst(10, 1, AS_MCP))).toEqual({ 200: 7, 429: 3 });
    expect(forbrug.sim.overageDkk()).toBe(0.1);
  });
});

describe("the owner's word on the plan", () => {
  it("erases nothing when it is set to Hobby and back", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(5);
    await forbrug.correctTerms({ feeDkk: "71.20" });
    const before = await forbrug.status();

    await forbrug.correctTerms({ plan: "hobby" });
    expect((await app.call()).status).toBe(429);
    const terms = await forbrug.correctTerms({ plan: "basis" });

    expect((await app.call()).status).toBe(429);
    expect(terms).toMatchObject({
      feeDkk: "71.20",
      apiQuota: { calls: 60_000, fromHeaders: true },
    });
    expect(await forbrug.status()).toMatchObject({
      overageDkk: "5.000",
      buckets: [{ used: before.buckets[0].used, state: "stopped" }],
    });
    expect(sim.overageDkk()).toBe(5);
  });

  it("brings one plan's terms throughout, until a reply contradicts it", async () => {
    const { forbrug, app } = await stoppedAtCap(0.05);

    expect(await forbrug.correctTerms({ plan: "pro" })).toMatchObject({
      feeDkk: "279.00",
      apiQuota: { calls: 350_000, fromHeaders: false },
      mcpQuota: { calls: 25_000 },
    });
    expect(await forbrug.status()).toMatchObject({
      overageDkk: "0.000",
      buckets: [{ limit: 350_000, used: 60_050, state: "ok", minuteLimit: 7_000 }],
    });

    forbrug.sim.latencyMs = 50;
    expect(statuses(await app.burst(50))).toEqual({ 200: 1, 429: 49 });
    expect(await forbrug.status()).toMatchObject({ plan: "basis", overageDkk: "0.051" });
    expect((await getTerms(forbrug.runtime, forbrug.account.id)).feeDkk).toBe("89.00");
  });

  it("keeps a correction that was made while it was wrong", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 70_000 });
    await forbrug.setBudget(capDkk(10));
    await forbrug.correctTerms({ plan: "pro" });
    await forbrug.correctOverage("10.00");
    expect(statuses(await app.burst(5, 1))).toEqual({ 200: 1, 429: 4 });
    expect(await forbrug.status()).toMatchObject({ plan: "basis", overageDkk: "10.001" });
  });

  it("on the MCP quota leaves the API's alone", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    const other = await forbrug.connect({ name: "Other" });
    sim.moveToOtherAccount(other.key, "pro");
    await other.burst(2, 1);
    await forbrug.correctTerms({ mcpQuota: 30_000 });
    expect((await app.call()).status).toBe(429);
    expect((await forbrug.status()).overageDkk).toBe("0.050");
  });

  it("may name a quota, which holds while replies name none", async () => {
    const { forbrug, app, sim } = await stoppedAtCap(0.05);
    await forbrug.correctTerms({ apiQuota: 70_000 });
    await Promise.all([answerOnce(sim, 200), app.call()]);
    expect(await forbrug.status()).toMatchObject({
      overageDkk: "0.000",
      buckets: [{ limit: 70_000, used: 60_051 }],
    });
  });
});
