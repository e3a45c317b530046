import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { activityQuery } from "@/lib/contracts/schemas/activity";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import { DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import { ENDPOINTS } from "@/lib/core/provider/endpoints";
import { routeOf } from "@/lib/core/provider/routes";
import { MOST_FAILURES } from "@/lib/core/usage/activity";
import { ROUTES_A_MINUTE } from "@/lib/store/failure-rows";
import { install } from "@/lib/testing/install";
import { answerOnce } from "@/lib/testing/intercept";
import { getActivity } from "./get-activity";
import { getFailures } from "./get-failures";

const ADDRESS_ID = "0a3f50a0-4660-32b8-e044-0003ba298018";

async function shop() {
  const forbrug = await install({ plan: "basis", at: "2026-11-15T11:58:00Z" });
  const [checkout, crm] = [await forbrug.connect(), await forbrug.connect({ name: "CRM" })];
  forbrug.clock.set("2026-11-15T12:00:00Z");
  const read = (report) => (query) =>
    forbrug.written().then(() => report(forbrug.runtime, forbrug.account.id, query));
  return { forbrug, checkout, crm, activity: read(getActivity), failures: read(getFailures) };
}

it("sums a day by the hour and an hour by the minute, for each integration and endpoint", async () => {
  const { forbrug, checkout, crm, activity } = await shop();
  await checkout.burst(5);
  await crm.call("/postnumre/8000");
  await crm.call("/postnumre/8000");
  forbrug.clock.advance(2 * MINUTE_MS);
  forbrug.sim.onRequest = () => forbrug.clock.advance(4_000);
  await crm.call(`/adresser/${ADDRESS_ID}`);

  const day = await activity({
    from: "2026-11-15T00:00:00+01:00",
    to: "2026-11-16T00:00:00+01:00",
  });
  expect(day).toMatchObject({ step: "hour", total: { calls: 9, errors: 1, cacheHits: 1 } });
  expect(day.points.map(({ calls }) => calls)).toEqual([...Array(12).fill(0), 2, 7]);
  expect(day.integrations.map(({ name }) => name)).toEqual(["Checkout", "CRM"]);
  expect(day.points.at(-1)).toMatchObject({ at: "2026-11-15T12:00:00.000Z", callsBy: [5, 2] });

  const hour = { from: "2026-11-15T12:00:00Z", to: "2026-11-15T13:00:00Z" };
  const { step, points } = await activity(hour);
  expect([step, ...points.map(({ calls }) => calls)]).toEqual(["minute", 6, 0, 1]);
  expect(points[1].p50Ms).toBeNull();
  expect(Math.abs(points[2].p95Ms / 4_000 - 1)).toBeLessThan(0.2);
  expect((await activity({ ...hour, integration: crm.id })).total.calls).toBe(2);
  expect((await activity({ ...hour, endpoint: "adresser" })).total).toMatchObject({
    calls: 1,
    errors: 1,
  });
});

it("lists failures by their route's template, and keeps nothing that was typed", async () => {
  const { forbrug, checkout, crm, failures } = await shop();
  await Promise.all(
    [1, 2, 3].map(() =>
      crm.call(`/adresser/${ADDRESS_ID}`, { headers: { "cache-control": "no-store" } }),
    ),
  );
  await crm.call("/Hemmeligvej/12");
  forbrug.clock.advance(MINUTE_MS);
  await Promise.all([answerOnce(forbrug.sim, 503), checkout.call("/autocomplete?q=Hemmeligvej")]);

  expect((await failures()).failures).toMatchObject([
    {
      at: "2026-11-15T12:01:00.000Z",
      name: "Checkout",
      route: "/autocomplete",
      status: 503,
      code: "http_503",
      count: 1,
    },
    {
      at: "2026-11-15T12:00:00.000Z",
      integrationId: crm.id,
      route: "/adresser/{id}",
      status: 404,
      count: 3,
    },
    { route: "*", code: "route_not_found" },
  ]);
  for (const filter of [{ code: "not_found" }, { endpoint: "adresser" }])
    expect((await failures(filter)).total).toBe(3);

  const { dataDir } = forbrug.runtime.config;
  const files = await Promise.all(
    (await readdir(dataDir)).map((name) => readFile(join(dataDir, name), "latin1")),
  );
  const rows = await forbrug.db.read.failure.findMany();
  expect(files.join() + JSON.stringify(rows)).not.toMatch(/Hemmeligvej|0a3f50a0/);
});

it.each([
  ["/adresser", "/adresser"],
  ["/adresser/", "/adresser"],
  ["/adresser/reverse", "/adresser/reverse"],
  ["/vejnavne/N%C3%B8rregade", "/vejnavne/{id}"],
  ["/vejstykker/0751/1234", "/vejstykker/{id}"],
  ["/adresser/autocomplete/Nørregade", "/adresser/{id}"],
  ["/api/v1/bulk/cleanse", "/api/v1/bulk/cleanse"],
])("names %s as %s", (path, route) => expect(routeOf(path)).toBe(route));

it("lets a flood neither grow a minute's rows nor push out a rare error", async () => {
  const { forbrug, crm, failures } = await shop();
  const delta = new UsageDelta();
  const labels = { integrationId: crm.id, keyId: "key", channel: "api", endpoint: "adresser" };
  const nowMs = forbrug.clock.now();
  const flood = (minutesAgo) => {
    for (const endpoint of ENDPOINTS)
      delta.failure(
        labels,
        nowMs - minutesAgo * MINUTE_MS,
        { route: `/${endpoint}`, status: 404, code: "not_found" },
        100,
      );
  };
  for (let minutesAgo = 0; minutesAgo < 100; minutesAgo += 1) flood(minutesAgo);
  delta.failure(labels, nowMs - 99 * MINUTE_MS, {
    route: "/postnumre",
    status: 403,
    code: "key_blocked",
  });
  await forbrug.runtime.store.ledger.transact(forbrug.account.id, (ledger) =>
    ledger.addDelta(delta),
  );

  const report = await failures();
  expect(await forbrug.db.read.failure.count()).toBe(100 * (ROUTES_A_MINUTE + 1) + 1);
  expect(report.total).toBe(100 * 100 * ENDPOINTS.length + 1);
  expect(report.failures).toHaveLength(MOST_FAILURES);
  expect(report.failures.at(-1)).toMatchObject({ route: "/postnumre", code: "key_blocked" });
});

it("lists the biggest and the newest by turns, so that a trickle hides no spike", async () => {
  const { forbrug, crm, failures } = await shop();
  for (const count of [2, 9, 3, 1, 1, 1]) {
    for (let call = 0; call < count; call += 1)
      await crm.call(`/adresser/${ADDRESS_ID}`, { headers: { "cache-control": "no-store" } });
    forbrug.clock.advance(MINUTE_MS);
  }
  const listed = async (limit) =>
    (await failures({ limit })).failures.map(({ at, count }) => `${at.slice(11, 16)} ${count}`);
  expect(await listed(2)).toEqual(["12:05 1", "12:01 9"]);
  expect(await listed(4)).toEqual(["12:05 1", "12:04 1", "12:02 3", "12:01 9"]);
});

it("keeps minutes for three days, and hours for 92", async () => {
  const { forbrug, crm, activity, failures } = await shop();
  for (let minute = 0; minute < 3; minute += 1) {
    forbrug.clock.advance(MINUTE_MS);
    await crm.call(`/adresser/${ADDRESS_ID}`);
  }
  const hour = { from: "2026-11-15T12:00:00Z", to: "2026-11-15T13:00:00Z" };
  async function later(days) {
    await forbrug.written();
    forbrug.clock.advance(days * DAY_MS);
    await forbrug.runtime.store.housekeeping.prune(forbrug.clock.now());
    const { step, points } = await activity(hour);
    return [step, points.length, (await failures(hour)).failures.map(({ count }) => count)];
  }

  expect(await later(2.9)).toEqual(["minute", 60, [1, 1, 1]]);
  expect(await later(89)).toEqual(["hour", 1, [3]]);
  expect(await forbrug.db.read.usageMinute.count()).toBe(0);
  expect(await later(0.2)).toEqual(["hour", 0, []]);
  expect([await forbrug.db.read.usageHour.count(), await forbrug.db.read.failure.count()]).toEqual([
    0, 0,
  ]);
});

it.each([
  "2026-11-15T13:00:00+01:00",
  "2026-11-15T13:00:00 01:00",
  "2026-11-15T12:00Z",
  "2026-11-15T12:00:00.000Z",
])("reads the time %s", (from) =>
  expect(Date.parse(activityQuery.parse({ from }).from)).toBe(Date.parse("2026-11-15T12:00:00Z")),
);

it("says in each reply how its time divides between the provider and Forbrug", async () => {
  const { checkout } = await shop();
  const timing = async () => (await checkout.call("/postnumre/8000")).headers["server-timing"];
  expect(await timing()).toMatch(/^provider;dur=[\d.]+, forbrug;dur=[\d.]+$/);
  expect(await timing()).toMatch(/^provider;dur=0, forbrug;dur=[\d.]+$/);
});

it("makes a wide range wait among the long reports, and never a day", async () => {
  const { forbrug, activity, failures } = await shop();
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  const waiting = [1, 2, 3, 4].map(() => forbrug.runtime.bounds.longReports(() => promise));
  for (const report of [activity, failures]) {
    await expect(report({ from: "2026-10-01" })).rejects.toThrow("reports_busy");
    await expect(report({ from: "2026-11-14", to: "2999-01-01" })).resolves.toBeDefined();
  }
  resolve();
  await Promise.all(waiting);
  expect((await activity({ from: "2026-10-01" })).total.calls).toBe(2);
});

it("counts every code, however the list is cut or filtered", async () => {
  const { crm, failures } = await shop();
  for (const path of ["/postnumre/1", `/adresser/${ADDRESS_ID}`, "/nowhere"]) await crm.call(path);
  expect(await failures({ code: "not_found", limit: 1 })).toMatchObject({
    failures: [{ code: "not_found", count: 1 }],
    total: 2,
    codes: [
      { code: "not_found", count: 2 },
      { code: "route_not_found", count: 1 },
    ],
  });
});
