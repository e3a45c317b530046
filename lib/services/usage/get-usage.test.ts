import { afterEach, describe, expect, test, vi } from "vitest";
import { ENDPOINTS } from "@/lib/core/provider/endpoints";
import { DAY_MS, daysEnding, eachDay, MINUTE_MS } from "@/lib/core/periods";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import { install } from "@/lib/testing/install";

const ZONES = ["UTC", "Europe/Copenhagen", "America/Los_Angeles", "Pacific/Auckland"];

describe.each(ZONES)("with the server in %s", (zone) => {
  afterEach(() => vi.unstubAllEnvs());
  const installAt = (at: string) => {
    vi.stubEnv("TZ", zone);
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
    return install({ at });
  };

  test("a call at 23:30 UTC on 31 October belongs to that day and to October's quota", async () => {
    const site = await installAt("2026-10-31T23:30:00Z");
    await site.connect();
    site.clock.set("2026-11-01T00:30:00Z");

    expect((await site.usage()).days.slice(-2)).toMatchObject([
      { date: "2026-10-31", calls: 1 },
      { date: "2026-11-01", calls: 0 },
    ]);
    expect((await site.status("2026-10")).buckets).toMatchObject([{ used: 1 }]);
    expect((await site.status()).buckets).toMatchObject([{ used: 0 }]);
  });

  test.each(["2026-10-25", "2027-03-28", "2028-02-29"])(
    "30 days across %s are 30 dates that add up to the total",
    async (date) => {
      const site = await installAt(`${date}T00:30:00Z`);
      site.clock.advance(-2 * DAY_MS);
      const app = await site.connect();
      for (const calls of [2, 3, 4]) {
        site.clock.advance(DAY_MS);
        await app.burst(calls);
      }

      const { days, total } = await site.usage();
      expect(new Set(days.map((day) => day.date)).size).toBe(30);
      expect(days.slice(-4).map((day) => day.calls)).toEqual([1, 2, 3, 4]);
      expect(days.at(-2)?.date).toBe(date);
      expect(total).toEqual({ calls: 10, errors: 0, refused: 0 });
    },
  );
});

test("an account without calls has no busiest day and no first day", async () => {
  const usage = await (await install()).usage();
  expect(usage).toMatchObject({ busiestDay: null, firstDay: null, total: { calls: 0 } });
  expect(usage.days).toHaveLength(30);
});

test("of two days that tie, the later is the busiest", async () => {
  const site = await install({ at: "2026-11-10T12:00:00Z" });
  const app = await site.connect();
  await app.burst(2);
  site.clock.advance(DAY_MS);
  await app.burst(3);
  site.clock.advance(DAY_MS);
  expect((await site.usage()).busiestDay).toEqual({ date: "2026-11-11", calls: 3 });
});

test("a day leaves the report after 30 days, and stays in its month", async () => {
  const site = await install({ at: "2026-11-10T12:00:00Z" });
  await site.connect();
  site.clock.advance(29 * DAY_MS);
  expect((await site.usage()).total.calls).toBe(1);
  site.clock.advance(DAY_MS);
  expect(await site.usage()).toMatchObject({ total: { calls: 0 }, firstDay: "2026-11-10" });
  expect((await site.usage({ month: "2026-11" })).total.calls).toBe(1);
  expect((await site.usage({ month: "2026-12" })).days.at(-1)?.date).toBe("2026-12-10");
});

test("outside calls are not in the days", async () => {
  const site = await install();
  await site.connect({ used: 31 });
  expect((await site.usage()).total.calls).toBe(1);
});

test("each breakdown is ranked, and follows the other's filter but not its own", async () => {
  const site = await install({ plan: "basis" });
  const [checkout, crm] = [await site.connect(), await site.connect({ name: "CRM" })];
  await checkout.burst(2);
  await crm.burst(1);
  for (const nr of [1050, 4000, 5000, 9000]) await crm.call(`/postnumre/${nr}`);
  const ranks = async (filter) => {
    const { total, integrations, endpoints } = await site.usage(filter);
    return [
      total.calls,
      integrations.map(({ name, calls }) => `${name} ${calls}`).join(),
      endpoints.map(({ endpoint, calls }) => `${endpoint} ${calls}`).join(),
    ];
  };

  expect(await ranks({})).toEqual([
    9,
    "CRM 6,Checkout 3",
    "postnumre 4,autocomplete 3,key-check 2",
  ]);
  expect(await ranks({ integration: checkout.id })).toEqual([
    3,
    "CRM 6,Checkout 3",
    "autocomplete 2,key-check 1",
  ]);
  expect(await ranks({ endpoint: "autocomplete" })).toEqual([
    3,
    "Checkout 2,CRM 1",
    "postnumre 4,autocomplete 3,key-check 2",
  ]);
  expect((await site.usage({ endpoint: "sogne" })).integrations[0]?.latencyMs).toBeNull();
});

test("errors and refusals are told apart, by code", async () => {
  const site = await install();
  const app = await site.connect();
  await app.call("/postnumre/1");
  site.sim.setMinuteUsed(app.key, 360);
  await app.burst(2);

  expect(await site.usage()).toMatchObject({
    total: { errors: 1, refused: 2 },
    errorCodes: [
      { code: "rate_limit_per_minute", kind: "refusal", count: 2 },
      { code: "not_found", kind: "error", count: 1 },
    ],
  });
});

test("the last hour and the day's busiest minute cover all integrations together", async () => {
  const site = await install({ at: "2026-11-15T12:00:00Z" });
  const [checkout, crm] = [await site.connect(), await site.connect({ name: "CRM" })];
  site.clock.advance(MINUTE_MS);
  await Promise.all([checkout.burst(3), crm.burst(2)]);
  site.clock.advance(MINUTE_MS);

  const { days, lastHour } = await site.usage();
  expect(days.at(-1)?.busiestMinute).toEqual({ at: "2026-11-15T12:01:00.000Z", calls: 5 });
  expect(lastHour).toHaveLength(60);
  expect(lastHour.slice(-3).map(({ calls }) => calls)).toEqual([2, 5, 0]);
  expect((await site.usage({ integration: crm.id })).days.at(-1)?.busiestMinute?.calls).toBe(2);
});

test("a month that has not begun has no days and no calls", async () => {
  const site = await install({ at: "2026-11-15T12:00:00Z" });
  await site.connect();
  expect(await site.usage({ month: "2027-01" })).toMatchObject({ days: [], endpoints: [] });
});

test("a large account, whose earlier days are kept, still shows each new call", async () => {
  const site = await install({ at: "2026-11-15T23:59:59Z" });
  const apps = [await site.connect(), await site.connect({ name: "CRM" })];
  const delta = new UsageDelta();
  for (const day of eachDay(daysEnding("2026-11-15", 30))) {
    for (const { id } of apps) {
      for (const endpoint of ENDPOINTS) {
        delta.day({ integrationId: id, keyId: id, channel: "api", endpoint }, day).calls = 1;
      }
    }
  }
  await site.runtime.store.ledger.transact(site.account.id, (ledger) => ledger.addDelta(delta));
  const totals = async () => {
    const { days, integrations, endpoints } = await site.usage();
    return [days, integrations, endpoints].map((rows) =>
      rows.reduce((sum, row) => sum + row.calls, 0),
    );
  };

  const aDay = 2 * ENDPOINTS.length;
  expect(await totals()).toEqual(Array(3).fill(30 * aDay + 2));
  await apps[0].call();
  expect(await totals()).toEqual(Array(3).fill(30 * aDay + 3));
  site.clock.advance(1_000);
  expect(await totals()).toEqual(Array(3).fill(29 * aDay + 3));
});
