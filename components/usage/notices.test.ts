import { expect, test } from "vitest";
import { AS_MCP } from "@/lib/testing/app-client";
import { capDkk, install, type Install } from "@/lib/testing/install";
import { noticesOf, rankBuckets } from "./notices";

const kinds = async (site: Install) =>
  noticesOf(await site.status(), (await site.usage()).lastHour).map(({ kind }) => kind);

test("Hobby goes from calm through 80 % and grace to the provider's stop", async () => {
  const site = await install();
  const app = await site.connect({ used: 1_599 });
  expect(await kinds(site)).toEqual([]);
  for (const [used, kind] of [
    [1_600, "nearQuota"],
    [2_001, "grace"],
    [2_400, "freeQuotaSpent"],
  ] as const) {
    site.sim.setUsed(app.key, used - 1);
    await app.call();
    expect(await kinds(site)).toEqual([kind]);
  }
});

test("overage is judged by the budget", async () => {
  const site = await install({ plan: "basis" });
  await (await site.connect({ used: 59_999 })).burst(10);
  for (const [budget, kind] of [
    [{ mode: "none" }, "overage"],
    [capDkk(1), "overage"],
    [capDkk(0.01), "nearCap"],
    [capDkk(0.009), "capReached"],
    [{ mode: "stop_at_quota" }, "stoppedAtQuota"],
  ] as const) {
    await site.setBudget(budget);
    expect(await kinds(site)).toEqual([kind]);
  }
});

test("an app that its share has stopped is named, and the cap is not blamed", async () => {
  const site = await install({ plan: "basis" });
  const job = await site.connect({ name: "Import", used: 59_999 });
  await site.setBudget(capDkk(0.1));
  await site.configure(job, { capSharePercent: 10 });
  await job.burst(10);
  expect(await kinds(site)).toEqual(["overage"]);
  await job.call();
  const notices = noticesOf(await site.status(), []);
  expect(notices[0]).toMatchObject({ kind: "shareSpent", tone: "danger", keyNames: ["Import"] });
  expect(notices).toHaveLength(1);
});

test("what stops calls comes before what only warns", async () => {
  const site = await install({ plan: "basis" });
  const [checkout, crm] = [
    await site.connect({ used: 50_000 }),
    await site.connect({ name: "CRM" }),
  ];
  site.sim.setMinuteUsed(checkout.key, 1_700);
  site.sim.setKeyStatus(crm.key, "blocked");
  await Promise.all([checkout.call(), crm.call()]);
  expect(await kinds(site)).toEqual(["keyBlocked", "minuteSpent", "nearQuota"]);
});

test("an account within its quota is not called fine while its requests fail", async () => {
  const site = await install();
  const app = await site.connect();
  await site.sim.close();
  await app.burst(10);
  expect(await kinds(site)).toEqual(["failing"]);
  site.clock.advance(5 * 60_000);
  expect(await kinds(site)).toEqual([]);
});

test("the fullest live quota leads, and the test keys come last even when spent", async () => {
  const site = await install({ plan: "basis" });
  await site.connect({ name: "Staging", kind: "test", used: 2_100 });
  await (await site.connect()).burst(5, 1, AS_MCP);
  await site.connect({ name: "CRM", used: 9 });

  const ranked = rankBuckets((await site.status()).buckets);
  expect(ranked.map(({ channel, integrations }) => `${channel} ${integrations[0].name}`)).toEqual([
    "api CRM",
    "api Checkout",
    "mcp Checkout",
    "test Staging",
  ]);
  expect(await kinds(site)).toEqual(["testQuota"]);
});
