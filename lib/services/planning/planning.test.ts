import { expect, it } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { parseTypedCount } from "@/lib/core/input/typed-amount";
import { correctTerms } from "@/lib/services/accounts/correct-terms";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { exportStatement } from "@/lib/services/statement/export-statement";
import { getStatement } from "@/lib/services/statement/get-statement";
import { capDkk, install } from "@/lib/testing/install";
import { getForecast } from "./get-forecast";
import { getTraffic } from "./get-traffic";
import { runSimulation } from "./run-simulation";

/** Makes `calls` on each of `days` days, and leaves the clock at the start of the day after. */
async function live(forbrug, app, days, calls) {
  for (let day = 0; day < days; day += 1, forbrug.clock.advance(DAY_MS)) await app.burst(calls);
}

it("forecasts roughly at first, and then the month and the day on which the cap is reached", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-11-01T00:00:00Z" });
  const app = await forbrug.connect({ used: 59_700 });
  await forbrug.setBudget(capDkk(0.11));
  const forecast = () => getForecast(forbrug.runtime, forbrug.account.id);
  await live(forbrug, app, 3, 20);
  await forbrug.written();
  expect(await forecast()).toMatchObject({ historyDays: 2, estimate: { rough: true } });

  await live(forbrug, app, 7, 20);
  expect((await forecast()).estimate).toMatchObject({
    calls: { expected: 60_110 },
    billDkk: { expected: "89.11" },
    quota: { expected: "2026-11-16" },
    cap: { expected: "2026-11-21" },
    refused: 190,
  });
});

it("replays a past month with the calls that its cap refused", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-10-29T00:00:00Z" });
  const app = await forbrug.connect({ used: 59_970 });
  await forbrug.setBudget({ mode: "stop_at_quota" });
  await live(forbrug, app, 3, 20);
  await forbrug.written();

  const replay = (mode) =>
    runSimulation(forbrug.runtime, forbrug.account.id, {
      plan: "basis",
      budget: { mode },
      month: "2026-10",
    });
  expect(await replay("stop_at_quota")).toMatchObject({
    served: 30,
    refused: 30,
    firstRefusalDate: "2026-10-30",
  });
  expect(await replay("none")).toMatchObject({ served: 60, billDkk: "89.03" });
  expect((await getTraffic(forbrug.runtime, forbrug.account.id, "2026-10")).stopped).toBe(30);
});

it("keeps a closed month's statement through new prices, a new plan and a removal", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-10-31T00:00:00Z" });
  const { runtime, account, by } = forbrug;
  const app = await forbrug.connect({ name: "Søg; Århus", used: 60_000 });
  await live(forbrug, app, 1, 40);
  const october = async () =>
    exportStatement(await getStatement(runtime, account, "2026-10"), "da");
  const before = await october();
  expect(before).toContain('"Søg; Århus";');
  expect(before).toContain(";111,30;");

  await correctTerms(runtime, account.id, { plan: "pro", apiPriceDkk: "0.5" }, by());
  await app.call();
  await removeIntegration(runtime, account.id, app.id, by());
  expect(await october()).toBe(before);
});

it.each([["40.000"], ["40,000"], ["40 000"], [" 40000 kald"], ["４００００"]])(
  "reads %j as 40,000 calls",
  (typed) => {
    expect(parseTypedCount(typed)).toBe(40_000);
  },
);

it.each([[""], ["-1"], ["1e9"], ["40,5"], ["1.000,000"], ["2000000000"]])(
  "reads no count in %j",
  (typed) => {
    expect(parseTypedCount(typed)).toBeUndefined();
  },
);
