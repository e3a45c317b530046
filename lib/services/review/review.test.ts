import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { getMetrics } from "@/lib/services/status/get-metrics";
import { alerting } from "@/lib/testing/alerts";
import { capDkk } from "@/lib/testing/install";
import { plant, timesUpTo } from "@/lib/testing/planted";

const HOUR_MS = 3_600_000;

test("an account without calls has nothing wrong, and nothing known", async () => {
  const site = await alerting();
  expect(await site.review()).toMatchObject({
    findings: [],
    lastCallAt: null,
    provider: { state: "unknown", since: null, availability: null, incidents: [] },
    today: { calls: 0, p95Ms: null, usual: null },
    change: null,
  });
});

test("a week without a call is not called well, and the meter's age is told", async () => {
  const site = await alerting({ at: "2026-11-10T12:00Z" });
  await (await site.connect()).call();
  expect(await site.review()).toMatchObject({
    findings: [],
    provider: { state: "ok", availability: 1 },
  });
  site.clock.advance(7 * DAY_MS);
  const since = "2026-11-10T12:00:00.000Z";
  expect(await site.review()).toMatchObject({
    findings: [
      { kind: "noCalls", since },
      { kind: "oldReading", since },
    ],
    lastCallAt: since,
    provider: { state: "unknown" },
  });
});

test("an app that its share has stopped is named, and is not said to go on in overage", async () => {
  const site = await alerting({ plan: "basis" });
  const job = await site.connect({ name: "Import", used: 59_999 });
  await site.setBudget(capDkk(0.1));
  await site.configure(job, { capSharePercent: 10 });
  await job.burst(12);
  expect((await site.review()).findings).toMatchObject([{ kind: "shareSpent", names: ["Import"] }]);
  expect(await site.look()).toEqual(["limit.share", "quota.threshold"]);
});

test("yesterday's spike is told against the usual, in the viewer's hours", async () => {
  const site = await alerting({ plan: "basis", at: "2026-11-16T13:20Z" });
  const crm = await site.connect({ name: "CRM" });
  for (let call = 0; call < 180; call += 1) await crm.call(`/postnumre/x${call}`);
  const counted = (await site.review()).today.calls;
  const now = site.clock.set("2026-11-17T08:30Z");
  await plant(
    site,
    crm.id,
    timesUpTo(now - HOUR_MS, 17 * 24, HOUR_MS).map((ms) => ({ ms, calls: 100 })),
    ["hour"],
  );
  await plant(site, crm.id, [{ ms: Date.parse("2026-11-16T13:30Z"), calls: 500 - counted }]);

  expect(await site.review("Europe/Copenhagen")).toMatchObject({
    today: { from: "2026-11-16T23:00:00.000Z", calls: 900, usual: { calls: 950, errors: 0 } },
    yesterday: { calls: 2_900, errors: 180, complete: true, usual: { calls: 2_400, p95Ms: 34.2 } },
    change: {
      ...{
        kind: "more",
        day: "yesterday",
        from: "2026-11-16T13:00:00.000Z",
        to: "2026-11-16T14:00:00.000Z",
      },
      ...{ name: "CRM", times: 6, failure: { status: 404, count: 180 } },
    },
  });
});

test.each([
  ["2026-10-26T09:00Z", "2026-10-24T22:00:00.000Z", "2026-10-25T23:00:00.000Z"],
  ["2027-03-29T09:00Z", "2027-03-27T23:00:00.000Z", "2027-03-28T22:00:00.000Z"],
])("on %s, yesterday is as long as summer time made it", async (at, from, to) => {
  const site = await alerting({ at });
  expect((await site.review("Europe/Copenhagen")).yesterday).toMatchObject({ from, to });
});

test("the metrics have the provider's latency as a histogram", async () => {
  const site = await alerting();
  const app = await site.connect();
  await site.written();
  await plant(site, app.id, [{ ms: site.clock.now(), calls: 9, latencyMs: 4_000 }]);
  const text = await (await getMetrics(site.runtime, site.account)).metrics();
  expect(text).toMatch(/^forbrug_provider_latency_seconds_bucket\{.*le="3.21".*\} 1$/m);
  expect(text).toMatch(/^forbrug_provider_latency_seconds_bucket\{.*le="6.30".*\} 10$/m);
  expect(text).toMatch(/^forbrug_provider_latency_seconds_count\{.*\} 10$/m);
});
