import { describe, expect, it } from "vitest";
import { ALERT_TYPES } from "@/lib/core/alerts/alert";
import { LANGUAGES } from "@/lib/core/language";
import { DAY_MS } from "@/lib/core/periods";
import { createJobs } from "@/lib/jobs";
import { runJob } from "@/lib/jobs/schedule";
import { alerting } from "@/lib/testing/alerts";
import { capDkk } from "@/lib/testing/install";
import { race, RACE_TIMEOUT_MS } from "@/lib/testing/race";
import { eventOf } from "./alert-event";
import { setAlertSettings } from "./set-alert-settings";
import { watchForecast, watchTraffic } from "./watch";

describe("the quota", () => {
  it("alerts once at 80 %, across a burst and a restart", async () => {
    const forbrug = await alerting();
    const app = await forbrug.connect({ used: 1_595 });
    expect(await forbrug.look()).toEqual([]);
    await app.burst(20);
    await forbrug.look();
    await forbrug.restart();
    await app.burst(20);
    expect(await forbrug.look()).toEqual(["quota.threshold"]);
  });

  it(
    "alerts once however many replicas look at the same time",
    async () => {
      const forbrug = await alerting();
      await forbrug.connect({ used: 1_700 });
      const hook = await forbrug.webhook();
      await forbrug.addChannel({ type: "webhook", url: hook.url });
      const input = { nowMs: forbrug.clock.now(), accountId: forbrug.account.id };
      await race(3, "alert", forbrug.runtime.config, input);
      expect(await forbrug.look()).toEqual(["quota.threshold"]);
      expect(hook.posts).toHaveLength(1);
    },
    RACE_TIMEOUT_MS,
  );

  it("alerts for each paid key and each month", async () => {
    const forbrug = await alerting({ plan: "basis", at: "2026-10-20T12:00Z" });
    const first = await forbrug.connect({ used: 48_000 });
    await forbrug.connect({ name: "CRM", used: 48_000 });
    expect(await forbrug.look()).toHaveLength(2);
    forbrug.clock.set("2026-11-20T12:00Z");
    forbrug.sim.setUsed(first.key, 47_999);
    await first.call();
    expect(await forbrug.look()).toEqual(Array(3).fill("quota.threshold"));
  });

  it("follows the owner's levels, and is silent on a topic that is turned off", async () => {
    const forbrug = await alerting();
    const { runtime, account, by, sim } = forbrug;
    const app = await forbrug.connect({ used: 1_000 });
    await setAlertSettings(runtime, account.id, { levels: [80, 50, 50], muted: ["key"] }, by());
    sim.setKeyStatus(app.key, "flagged");
    await app.call();
    await forbrug.look();
    expect((await forbrug.view()).alerts.map(({ data }) => data.level)).toEqual([50]);
  });

  it("tells of grace, and then of the stop", async () => {
    const forbrug = await alerting();
    const app = await forbrug.connect({ used: 2_399 });
    expect(await forbrug.look()).toEqual(["quota.grace"]);
    await app.call();
    expect(await forbrug.look()).toContain("calls.stopped");
  });
});

it("tells of overage, of 80 % of the cap and of the stop, and again for a raised cap", async () => {
  const forbrug = await alerting({ plan: "basis" });
  const app = await forbrug.connect({ used: 59_999 });
  await forbrug.setBudget(capDkk(0.01));
  await app.burst(8);
  expect(await forbrug.look()).toEqual(["quota.overage"]);
  await app.call();
  expect(await forbrug.look()).toContain("cap.threshold");
  await app.burst(5);
  await forbrug.look();
  const stop = async (language) =>
    (await forbrug.view(language)).alerts.find(({ type }) => type === "calls.stopped").data;
  expect(await stop("en")).toMatchObject({
    title: "Calls are refused for Checkout",
    follows: "Your cap of DKK\u00a00.01 is reached, so calls get 429 until 1\u00a0December.",
    url: `http://127.0.0.1:3000/dashboard/billing?account=${forbrug.account.id}#budget`,
  });
  expect((await stop("da")).title).toBe("Kald afvises for Checkout");

  await forbrug.setBudget(capDkk(0.02));
  await app.burst(15);
  expect((await forbrug.look()).filter((type) => type === "calls.stopped")).toHaveLength(2);
});

it("tells once that an app has spent its share, and again for a raised share", async () => {
  const forbrug = await alerting({ plan: "basis" });
  const app = await forbrug.connect({ name: "Import", used: 59_999 });
  await forbrug.setBudget(capDkk(0.1));
  async function spend(capSharePercent, calls) {
    await forbrug.configure(app, { capSharePercent });
    await app.burst(calls);
    await forbrug.look();
    const { alerts } = await forbrug.view();
    return alerts.filter(({ type }) => type === "limit.share").map(({ data }) => data);
  }

  expect(await spend(0, 2)).toMatchObject([
    { title: "Import has spent its quota, and has no share of the cap" },
  ]);
  expect(await spend(20, 19)).toHaveLength(1);
  expect(await spend(20, 1)).toHaveLength(2);
  expect(await spend(20, 5)).toHaveLength(2);
  expect(await spend(40, 25)).toContainEqual(
    expect.objectContaining({
      title: "Import has spent its share of the cap",
      follows: expect.stringContaining("40% of the cap, or DKK\u00a00.04"),
      url: `http://127.0.0.1:3000/dashboard/keys?account=${forbrug.account.id}`,
    }),
  );
  expect(await forbrug.look()).not.toContain("calls.stopped");
});

it("tells of a blocked key once, and again only if it has been well in between", async () => {
  const forbrug = await alerting();
  const app = await forbrug.connect();
  async function set(status) {
    forbrug.clock.advance(2 * 3_600_000);
    forbrug.sim.setKeyStatus(app.key, status);
    await app.call();
    return forbrug.look();
  }
  await set("blocked");
  expect(await set("blocked")).toEqual(["key.blocked"]);
  await set("ok");
  expect(await set("blocked")).toEqual(["key.blocked", "key.blocked"]);
});

it("tells of a run of errors, but not of a few", async () => {
  const forbrug = await alerting();
  const app = await forbrug.connect();
  async function fail(count) {
    for (let call = 0; call < count; call += 1) await app.call(`/postnumre/x${call}`);
    await watchTraffic(forbrug.runtime, forbrug.account.id);
    return forbrug.look();
  }
  expect(await fail(19)).toEqual([]);
  await fail(1);
  expect(await fail(30)).toEqual(["traffic.errors"]);
});

it("warns once that the forecast has calls refused before the month ends", async () => {
  const forbrug = await alerting({ at: "2026-11-01T12:00Z" });
  const app = await forbrug.connect();
  for (let day = 1; day <= 10; day += 1) {
    await app.burst(100);
    await watchForecast(forbrug.runtime, forbrug.account.id);
    forbrug.clock.advance(DAY_MS);
  }
  expect(await forbrug.look()).toEqual(["forecast.quota", "forecast.stop"]);
});

it.each(LANGUAGES)("has words for every type in %s", (language) => {
  const facts = {
    integrations: ["A"],
    level: 80,
    used: 1,
    limit: 2,
    count: 3,
    sharePercent: 40,
    usual: 4,
    since: "2026-11-20T10:00:00Z",
    until: "2026-11-20T10:10:00Z",
    reason: "free_quota",
    date: "2026-11-20",
    resetsOn: "2026-12-01",
  };
  for (const type of ALERT_TYPES) {
    const { data } = eventOf(
      { id: "", type, facts, at: new Date(0) },
      { name: "Shop" },
      language,
      "",
    );
    expect(`${data.title} ${data.follows} ${data.remedy}`).not.toMatch(/events\.|undefined|NaN|\{/);
  }
});

it("tells of each night's failing job, though the account is idle in between", async () => {
  const forbrug = await alerting();
  const app = await forbrug.connect();
  const jobs = createJobs();
  for (const hours of [0, 2, 22]) {
    forbrug.clock.advance(hours * 3_600_000);
    for (let call = 0; hours !== 2 && call < 20; call += 1) await app.call(`/postnumre/x${call}`);
    await forbrug.runtime.gateway.flush(forbrug.account.id);
    for (const job of jobs) await runJob(forbrug.runtime, job);
  }
  expect(await forbrug.look()).toEqual(["traffic.errors", "traffic.errors"]);
});
