import { expect, it } from "vitest";
import { eachDay } from "@/lib/core/periods";
import { watchForecast } from "@/lib/services/alerts/watch";
import { install } from "@/lib/testing/install";
import { getForecast } from "./get-forecast";
import { getTraffic } from "./get-traffic";

const forecastOf = async ({ runtime, account }) =>
  (await getForecast(runtime, account.id)).estimate;

/** Stores days as the gateway would have, since making 100,000 calls is too slow for a test. */
async function storeDays({ db, runtime, account }, range, countsOn) {
  await runtime.gateway.flush(account.id);
  const keyCheck = await db.read.usageDay.findFirstOrThrow();
  const { accountId, integrationId } = keyCheck;
  await db.write(async (tx) => {
    for (const [index, day] of eachDay(range).entries()) {
      const counts = countsOn(index);
      await tx.usageDay.create({ data: { ...keyCheck, day, endpoint: "adresser", ...counts } });
      if (!counts.refused) continue;
      const refusals = { code: "integration_limit", count: counts.refused };
      await tx.errorDay.create({ data: { accountId, integrationId, day, ...refusals } });
    }
  });
}

it("expects an app to reach its limit again after a month in which it did", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-05-01T00:00:00Z" });
  await forbrug.configure(await forbrug.connect(), { monthlyLimit: 55_000 });
  await storeDays(forbrug, { from: "2026-05-01", until: "2026-06-01" }, (index) => {
    const calls = Math.max(0, Math.min(2_400, 55_000 - 2_400 * index));
    return { calls, refused: 2_400 - calls };
  });
  forbrug.clock.set("2026-06-01T00:00:00Z");
  expect(await forecastOf(forbrug)).toMatchObject({
    calls: { expected: 55_000 },
    refused: 17_000,
    stops: [{ date: "2026-06-23" }],
  });
});

it("expects the usual after three days with no calls, with a wider range", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-08-04T00:00:00Z" });
  await forbrug.connect();
  await storeDays(forbrug, { from: "2026-08-04", until: "2026-10-29" }, () => ({ calls: 2_900 }));
  forbrug.clock.set("2026-11-01T00:00:00Z");
  expect(await forecastOf(forbrug)).toMatchObject({
    rough: false,
    calls: { expected: 87_000, low: 0 },
  });
});

it("forecasts roughly, and warns, from the minute that a used key is connected", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-11-17T09:00:00Z" });
  expect(await forecastOf(forbrug)).toBeNull();
  await forbrug.connect({ used: 38_001 });
  expect(await forecastOf(forbrug)).toMatchObject({
    rough: true,
    calls: { expected: 69_620 },
    billDkk: { expected: "98.62" },
    quota: { expected: "2026-11-26" },
  });

  await watchForecast(forbrug.runtime, forbrug.account.id);
  const alerts = await forbrug.db.read.alert.findMany();
  expect(alerts.map(({ type }) => type)).toContain("forecast.quota");
});

it("counts the pace of a quota once, however many keys share it", async () => {
  const forbrug = await install({ plan: "hobby", at: "2026-11-16T00:00:00Z" });
  await forbrug.connect({ used: 399 });
  await forbrug.connect({ name: "Import" });
  expect((await forecastOf(forbrug)).calls.expected).toBe(800);
});

it("takes 10,000 retries at the cap for one request", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-10-31T12:00:00Z" });
  const app = await forbrug.connect({ used: 60_000 });
  await forbrug.setBudget({ mode: "stop_at_quota" });
  const retry = async () => {
    for (let count = 0; count < 500; count += 1) await app.call("/adresser?q=a");
  };
  await app.call("/adresser?q=a");
  await Promise.all(Array.from({ length: 20 }, retry));
  await app.burst(5);
  await forbrug.written();

  forbrug.clock.set("2026-11-01T00:00:00Z");
  const { streams, stopped } = await getTraffic(forbrug.runtime, forbrug.account.id, "2026-10");
  expect(stopped).toBe(6);
  expect(streams.map(({ daily }) => daily.at(-1))).toEqual([6]);
}, 60_000);
