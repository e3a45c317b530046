import { expect, test, vi } from "vitest";
import { DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import { createJobs } from "@/lib/jobs";
import { alerting } from "@/lib/testing/alerts";
import { capDkk } from "@/lib/testing/install";
import { plant, timesUpTo } from "@/lib/testing/planted";
import { setAlertSettings } from "./set-alert-settings";
import { watchProvider } from "./watch-provider";

const HOUR_MS = 60 * MINUTE_MS;

/** Runs the jobs as a process that has just started would, and returns all alerts, oldest first. */
async function told(site) {
  await site.written();
  for (const job of createJobs().filter(({ name }) => /pulse|silence|traffic/.test(name)))
    await job.run(site.runtime);
  return (await site.view()).alerts.map(({ type }) => type).reverse();
}

const kinds = async (site) => (await site.review()).findings.map(({ kind }) => kind);

test("ten minutes of 4 s replies give a finding, an alert, an all-clear and an incident", async () => {
  const site = await alerting({ plan: "basis" });
  const app = await site.connect();
  site.clock.advance(MINUTE_MS);
  site.sim.onRequest = () => site.clock.advance(4_000);
  for (let call = 0; call < 15; call += 1) await app.call();
  const since = "2026-11-15T12:01:00.000Z";
  expect((await site.status()).provider).toEqual({ state: "slow", since });
  expect((await site.review()).findings).toMatchObject([
    { kind: "providerSlow", since, count: 15 },
  ]);
  expect(await told(site)).toEqual(["provider.slow"]);

  await site.restart();
  for (let call = 15; call < 150; call += 1) await app.call();
  expect(await told(site)).toEqual(["provider.slow"]);

  site.sim.onRequest = undefined;
  await app.burst(5);
  site.clock.advance(2 * MINUTE_MS);
  const until = "2026-11-15T12:11:00.000Z";
  const provider = {
    state: "ok",
    since: until,
    incidents: [{ from: since, until, state: "slow", hurt: 150 }],
  };
  expect(await site.review()).toMatchObject({ findings: [], provider });
  expect(await told(site)).toEqual(["provider.slow", "provider.recovered"]);
  expect(await site.review()).toMatchObject({ provider });
  expect((await site.view()).alerts[0].data.follows).toBe(
    "The trouble began 15\u00a0November, 12:01 UTC and lasted 10 minutes. 150 calls failed or were slow.",
  );
});

test("an unreachable provider is down at once, and is recorded once by watchers side by side", async () => {
  const site = await alerting();
  const app = await site.connect();
  site.clock.advance(MINUTE_MS);
  await site.sim.close();
  await app.burst(10);
  expect((await site.status()).provider.state).toBe("down");
  site.clock.advance(MINUTE_MS);
  await Promise.all([1, 2, 3].map(() => watchProvider(site.runtime, site.account.id)));
  expect(await told(site)).toEqual(["provider.down"]);
  expect(await site.db.read.incident.count()).toBe(1);
  expect((await site.review()).provider.availability).toBeCloseTo(1 / 11);

  site.clock.advance(HOUR_MS);
  expect((await site.status()).provider.state).toBe("unknown");
  expect(await told(site)).toEqual(["provider.down"]);
});

/** Calls that the provider answers with 503, or that the open circuit answers for it. */
async function outage(site, app, calls) {
  site.sim.intercept = (_, response) => Boolean(response.writeHead(503).end());
  for (let call = 0; call < calls; call += 1) await app.call();
  site.sim.intercept = undefined;
}

test("an outage within a minute of good calls is counted among them, and is not called working", async () => {
  const site = await alerting({ plan: "basis" });
  const app = await site.connect();
  await app.burst(42);
  await outage(site, app, 10);
  expect((await site.review()).provider.state).toBe("unknown");
  await outage(site, app, 67);
  expect(await site.review()).toMatchObject({
    findings: [{ kind: "failing", count: 77, total: 120 }],
    provider: { state: "unknown" },
  });
});

test("an outage is one finding, which goes when calls go well, and hides no other errors", async () => {
  const site = await alerting({ plan: "basis" });
  const app = await site.connect();
  site.clock.advance(MINUTE_MS);
  await outage(site, app, 40);
  expect(await kinds(site)).toEqual(["providerDown"]);

  site.clock.advance(MINUTE_MS);
  expect(await told(site)).toEqual(["provider.down"]);
  for (let call = 0; call < 3; call += 1) await app.call();
  expect(await site.review()).toMatchObject({ findings: [], provider: { state: "ok" } });
  site.clock.advance(2 * MINUTE_MS);
  expect(await told(site)).toEqual(["provider.down", "provider.recovered"]);
  expect(await kinds(site)).toEqual([]);

  for (let call = 0; call < 25; call += 1) await app.call(`/postnumre/x${call}`);
  expect((await site.review()).findings).toMatchObject([
    { kind: "failing", count: 25, total: 69, evidence: { code: "not_found" } },
  ]);
});

test("an incident of hours counts every call that it hurt", async () => {
  const site = await alerting({ at: "2026-11-15T11:50Z" });
  const app = await site.connect();
  for (let round = 0; round < 8; round += 1) {
    const times = timesUpTo(site.clock.advance(20 * MINUTE_MS), 20, MINUTE_MS);
    await plant(
      site,
      app.id,
      times.map((ms) => ({ ms, calls: 0, attempts: 7, failed: 7 })),
    );
    await told(site);
  }
  expect((await site.review()).provider.incidents).toEqual([
    { from: "2026-11-15T11:51:00.000Z", until: null, state: "down", hurt: 160 * 7 },
  ]);
});

test("a demo's outage shows on its page, and is sent to nobody", async () => {
  const site = await alerting();
  const app = await site.connect();
  await site.addChannel({ type: "webhook", url: (await site.webhook()).url });
  await plant(site, app.id, [
    { ms: site.clock.advance(MINUTE_MS), calls: 0, attempts: 20, failed: 20 },
  ]);
  await site.db.write((tx) =>
    tx.account.updateMany({ data: { isDemo: true, demoScenario: "normal" } }),
  );
  site.clock.advance(MINUTE_MS);
  expect(await told(site)).toEqual(["provider.down"]);
  expect(await site.db.read.delivery.count()).toBe(0);
});

test("280 of 400 requests refused for the visitor limit are named, with the remedy", async () => {
  const site = await alerting({ plan: "basis" });
  const app = await site.connect();
  await app.burst(119);
  site.sim.intercept = (_, response) => {
    response.writeHead(429, { "content-type": "application/json" });
    response.end(JSON.stringify({ error: { code: "rate_limit_per_visitor", message: "" } }));
    return true;
  };
  await app.burst(280);
  expect((await site.review()).findings).toMatchObject([
    {
      kind: "visitorLimit",
      count: 280,
      total: 400,
      evidence: { integration: app.id, code: "rate_limit_per_visitor" },
    },
  ]);
  expect(await told(site)).toEqual(["traffic.refusals"]);
  expect((await site.view()).alerts[0].data.remedy).toBe("Replace it with a server key.");
});

test("a busy app that goes quiet is told of once, and a running one costs no full look", async () => {
  const site = await alerting({ plan: "basis", at: "2026-11-17T12:10Z" });
  const app = await site.connect();
  const now = site.clock.now();
  await plant(
    site,
    app.id,
    timesUpTo(now - HOUR_MS, 15 * 24, HOUR_MS).map((ms) => ({ ms, calls: 12_000 })),
    ["hour"],
  );
  await plant(
    site,
    app.id,
    timesUpTo(now, 10, MINUTE_MS).map((ms) => ({ ms, calls: 200 })),
  );
  const looks = [
    vi.spyOn(site.runtime.store.review, "apps"),
    vi.spyOn(site.runtime.store.incidents, "minutes"),
  ];
  expect(await told(site)).toEqual([]);
  for (const look of looks) expect(look).not.toHaveBeenCalled();

  site.clock.advance(110_000);
  expect(await told(site)).toEqual(["app.quiet"]);
  site.clock.advance(2 * HOUR_MS);
  expect(await told(site)).toEqual(["app.quiet"]);
  expect(await kinds(site)).toEqual(["appQuiet"]);
  await app.call();
  expect(await kinds(site)).toEqual([]);
});

test("a nightly job that did not run is told of two hours on, and still shows in the morning", async () => {
  const site = await alerting({ plan: "basis", at: "2026-11-01T12:00Z" });
  const job = await site.connect({ name: "Import" });
  await site.written();
  const runs = timesUpTo(Date.parse("2026-11-16T02:10Z"), 7, DAY_MS);
  await plant(
    site,
    job.id,
    runs.map((ms) => ({ ms, calls: 900 })),
  );
  site.clock.set("2026-11-17T03:55Z");
  expect(await told(site)).toEqual([]);
  site.clock.set("2026-11-17T04:00Z");
  expect(await told(site)).toEqual(["app.missed"]);
  site.clock.set("2026-11-17T09:00Z");
  expect(await told(site)).toEqual(["app.missed"]);
  expect((await site.review()).findings).toContainEqual(
    expect.objectContaining({ kind: "jobMissed", names: ["Import"], usual: 900 }),
  );
});

test("one jump past the quota and the cap gives one message", async () => {
  const site = await alerting({ plan: "basis" });
  const app = await site.connect({ used: 59_990 });
  await site.setBudget(capDkk(0.01));
  await app.burst(30);
  expect(await site.look()).toEqual(["calls.stopped"]);
  expect((await site.view()).alerts[0].data).not.toHaveProperty("covers");
  expect(await site.look()).toEqual(["calls.stopped"]);

  // That calls now go on at a price is news. That 80 % was passed is not.
  await site.setBudget({ mode: "none" });
  expect(await site.look()).toEqual(["calls.stopped", "quota.overage"]);
});

test("levels added at 100 % give one message, for the highest", async () => {
  const site = await alerting();
  await site.connect({ used: 2_000 });
  const before = await site.look();
  site.clock.advance(MINUTE_MS);
  await setAlertSettings(
    site.runtime,
    site.account.id,
    { levels: [50, 60, 70], muted: [] },
    site.by(),
  );
  await site.look();
  expect(await site.look()).toHaveLength(before.length + 1);
  expect((await site.view()).alerts[0].data.level).toBe(70);
});
