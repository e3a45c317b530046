import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { alerting } from "@/lib/testing/alerts";
import { capDkk } from "@/lib/testing/install";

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
