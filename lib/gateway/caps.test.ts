import { describe, expect, it } from "vitest";
import { rotateToken } from "@/lib/services/keys/change-tokens";
import { listIntegrations } from "@/lib/services/keys/list-integrations";
import { replaceKey } from "@/lib/services/keys/replace-key";
import { AppClient, AS_MCP, statuses } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";

const STOP_AT_QUOTA = { mode: "stop_at_quota" };

/** Brings an account to 50 DKK of overage for each thousand, at the MCP price. */
async function spendOnMcp(forbrug, app, calls) {
  forbrug.sim.setUsed(app.key, 4_999, "mcp");
  await app.call(undefined, AS_MCP);
  expect(statuses(await app.burst(calls, 50, AS_MCP))).toEqual({ 200: calls });
}

describe("stop at quota", () => {
  it("lets exactly the last five of fifty simultaneous requests through", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 59_995 });
    await forbrug.setBudget(STOP_AT_QUOTA);
    forbrug.sim.latencyMs = 200;

    const answers = await app.burst(50);

    expect(statuses(answers)).toEqual({ 200: 5, 429: 45 });
    expect(forbrug.sim.used(app.key)).toBe(60_000);
    for (const refusal of answers.filter(({ status }) => status === 429)) {
      expect(refusal.json.details.reason).toBe("budget_stop_at_quota");
      expect(refusal.headers["retry-after"]).toBeUndefined();
    }
    expect((await forbrug.status()).buckets).toMatchObject([{ used: 60_000, state: "stopped" }]);
    expect((await forbrug.usage()).total).toEqual({ calls: 6, errors: 0, refused: 45 });
  });

  it("refuses in the provider's own format, on both kinds of path and in both languages", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    const shape = (body) =>
      JSON.parse(JSON.stringify(body), (name, value) =>
        /title|_url/.test(name) ? typeof value : value,
      );
    const ask = () => Promise.all([app.call("/adresser"), app.call("/api/v1/stats")]);

    forbrug.sim.setCap({ mode: "stop_at_quota" });
    const theirs = await ask();
    await forbrug.setBudget(STOP_AT_QUOTA);
    forbrug.sim.onRequest = () => expect.unreachable();
    const ours = await ask();

    expect(ours.map(({ json }) => shape(json))).toEqual(theirs.map(({ json }) => shape(json)));
    expect(ours[0].json.details.resets_at).toBe("2026-12-01T00:00:00Z");
    for (const name of ["x-ratelimit-limit", "x-ratelimit-remaining", "x-ratelimit-reset"]) {
      expect(ours[0].headers[name]).toBe(theirs[0].headers[name]);
    }
    const titleFor = async (language) =>
      (await app.call(undefined, { headers: { "accept-language": language } })).json.title;
    expect(await titleFor(undefined)).toMatch(/^Månedens kvote/);
    expect(await titleFor("da, en;q=0.8")).toMatch(/^Månedens kvote/);
    expect(await titleFor("de, en-GB;q=0.8, da;q=0.5")).toMatch(/^This month's quota/);
  });

  it("applies to each bucket, and never to a test key", async () => {
    const forbrug = await install({ plan: "basis" });
    const [spent, fresh] = [await forbrug.connect({ used: 60_000 }), await forbrug.connect()];
    const tester = await forbrug.connect({ kind: "test", used: 2_000 });
    await forbrug.setBudget(STOP_AT_QUOTA);

    expect((await spent.call()).status).toBe(429);
    expect((await spent.call(undefined, AS_MCP)).status).toBe(200);
    expect((await fresh.call()).status).toBe(200);
    expect((await tester.call()).status).toBe(200);
  });

  it("stops at once when a reply under steady traffic says that nothing is left", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 40_000 });
    await forbrug.setBudget(STOP_AT_QUOTA);
    forbrug.sim.latencyMs = 100;
    const steady = app.burst(10, 10);
    await expect.poll(() => forbrug.sim.used(app.key), { interval: 2 }).toBe(40_010);

    forbrug.sim.latencyMs = 0;
    forbrug.sim.setUsed(app.key, 60_000);
    expect((await app.call()).headers["x-ratelimit-remaining"]).toBe("0");

    expect((await app.call()).status).toBe(429);
    await steady;
    expect((await forbrug.status()).buckets).toMatchObject([{ used: 60_000 }]);
  });

  it('serves again after an upgrade at the provider and "check again"', async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    await forbrug.setBudget(STOP_AT_QUOTA);
    forbrug.sim.setPlan("pro");
    expect((await app.call()).status).toBe(429);

    await forbrug.checkAgain();

    expect((await app.call()).status).toBe(200);
    expect(await forbrug.status()).toMatchObject({
      plan: "pro",
      overageDkk: "0.000",
      buckets: [{ limit: 350_000, used: 60_002, state: "ok" }],
    });
  });

  it.each([false, true])("opens with the new month (server off at midnight: %s)", async (off) => {
    const forbrug = await install({ plan: "basis", at: "2026-10-31T23:59:58Z" });
    const app = await forbrug.connect({ used: 60_000 });
    await forbrug.setBudget(STOP_AT_QUOTA);
    expect((await app.call()).status).toBe(429);
    forbrug.clock.advance(1_000);
    expect((await app.call()).status).toBe(429);

    forbrug.clock.advance(1_000);
    if (off) await forbrug.restart();

    expect((await app.call()).status).toBe(200);
    expect(await forbrug.status()).toMatchObject({ plan: "basis", buckets: [{ used: 1 }] });
    expect((await forbrug.status("2026-10")).buckets).toMatchObject([{ used: 60_000 }]);
  });
});

describe("a DKK cap", () => {
  it("of one krone serves exactly a thousand calls past the quota", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    await forbrug.setBudget(capDkk(1));

    expect(statuses(await app.burst(1_100))).toEqual({ 200: 1_000, 429: 100 });

    expect(forbrug.sim.overageDkk()).toBe(1);
    expect((await app.call()).json).toMatchObject({
      code: "quota_exceeded",
      details: { reason: "budget_cap_dkk", budget_cap_dkk: 1 },
    });
  });

  it("holds from the next call when lowered or raised, whatever the token", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect();
    await forbrug.setBudget(capDkk(100));
    await spendOnMcp(forbrug, app, 1_000);

    await forbrug.setBudget(capDkk(40));
    expect((await app.call(undefined, AS_MCP)).status).toBe(429);
    expect(await forbrug.status()).toMatchObject({
      overageDkk: "50.000",
      budget: { leftDkk: "0.000" },
    });

    const accountId = forbrug.account.id;
    const [{ tokens }] = await listIntegrations(forbrug.runtime, accountId);
    const ref = { accountId, integrationId: app.id, tokenId: tokens[0].id };
    const { token } = await rotateToken(forbrug.runtime, ref, false, forbrug.by());
    const renewed = new AppClient(() => forbrug.url, token);
    expect((await renewed.call(undefined, AS_MCP)).status).toBe(429);

    await forbrug.setBudget(capDkk(60));
    expect((await renewed.call(undefined, AS_MCP)).status).toBe(200);
    expect((await forbrug.status()).overageDkk).toBe("50.050");
  });

  it("is shared by API and MCP calls, and a cheap call fits where a dear one does not", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    await forbrug.setBudget(capDkk(0.12));
    await spendOnMcp(forbrug, app, 2);

    expect((await app.call(undefined, AS_MCP)).status).toBe(429);
    expect(statuses(await app.burst(25))).toEqual({ 200: 20, 429: 5 });
  });

  it("still counts a replaced key's overage, and serves the new key inside its quota", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect();
    await forbrug.setBudget(capDkk(5));
    await spendOnMcp(forbrug, app, 100);
    expect((await app.call(undefined, AS_MCP)).status).toBe(429);

    const replacement = { integrationId: app.id, providerKey: forbrug.sim.addKey() };
    await replaceKey(forbrug.runtime, forbrug.account, replacement, forbrug.by());

    expect((await app.call(undefined, AS_MCP)).status).toBe(200);
    expect((await forbrug.status()).overageDkk).toBe("5.000");
  });

  it("goes on from the owner's figure when a key is first seen in overage", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 65_000 });
    await forbrug.setBudget(capDkk(5.002));
    expect(await forbrug.status()).toMatchObject({ overageDkk: "0.000", overageAtLeast: true });

    await forbrug.correctOverage("5.00");

    expect(statuses(await app.burst(5))).toEqual({ 200: 2, 429: 3 });
    expect(await forbrug.status()).toMatchObject({ overageDkk: "5.002", overageAtLeast: false });
  });

  it("is exact across two processes, and a change on one holds on the other", async () => {
    const forbrug = await install({ plan: "basis" });
    const app = await forbrug.connect({ used: 60_000 });
    const replica = await forbrug.startReplica();
    const twin = new AppClient(() => replica.url, app.token);
    await forbrug.setBudget(capDkk(0.3));

    const answers = await Promise.all([app.burst(200, 20), twin.burst(200, 20)]);
    expect(statuses(answers.flat())).toEqual({ 200: 300, 429: 100 });

    await forbrug.setBudget(capDkk(0.301));
    expect(statuses(await twin.burst(2))).toEqual({ 200: 1, 429: 1 });
  });
});

it("passes on the provider's own cap, and shows it until a call is served again", async () => {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used: 60_000 });
  forbrug.sim.setCap({ mode: "cap_dkk", capDkk: 0.002 });

  expect(statuses(await app.burst(4, 1))).toEqual({ 200: 2, 429: 2 });
  expect((await forbrug.status()).buckets).toMatchObject([
    { used: 60_002, state: "stopped", stop: { by: "provider", reason: "budget_cap_dkk" } },
  ]);

  forbrug.sim.setCap({ mode: "none" });
  expect((await app.call()).status).toBe(200);
  expect((await forbrug.status()).buckets).toMatchObject([{ used: 60_003, state: "overage" }]);
});
