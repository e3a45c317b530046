import { expect, it } from "vitest";
import { setOverage } from "@/lib/services/budget/set-overage";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { AS_MCP } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { exportStatement } from "./export-statement";
import { getStatement, openingMonth } from "./get-statement";
import { statementJson } from "./statement-json";

const statementOf = async ({ runtime, account }) =>
  statementJson(await getStatement(runtime, account));

it("bills 250 calls past the quota to the app, and none to the 59,900 before Forbrug", async () => {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used: 59_900 });
  await app.burst(350);
  expect(forbrug.sim.overageDkk()).toBe(0.25);
  expect(await statementOf(forbrug)).toMatchObject({
    lines: [
      { name: "Checkout", calls: 351, overageCalls: 250, unitPriceDkk: "0.001", amountDkk: "0.25" },
      { name: null, calls: 59_899, overageCalls: 0, amountDkk: "0.00" },
    ],
    subtotalDkk: "89.25",
  });
});

it("bills each of two integrations for its own calls with a key that moved", async () => {
  const forbrug = await install({ plan: "basis" });
  const { runtime, account, by } = forbrug;
  const first = await forbrug.connect({ name: "Import", used: 59_700 });
  await first.burst(340);
  await removeIntegration(runtime, account.id, first.id, by());
  const second = await forbrug.connect({ name: "Checkout", key: first.key });
  await second.burst(99);
  expect(forbrug.sim.overageDkk()).toBe(0.14);
  expect((await statementOf(forbrug)).lines).toMatchObject([
    { name: "Import", calls: 341, overageCalls: 40, amountDkk: "0.04" },
    { name: "Checkout", calls: 100, overageCalls: 100, amountDkk: "0.10" },
    { name: null, overageCalls: 0 },
  ]);
});

it("bills an app nothing for overage that was made around it", async () => {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect();
  await app.burst(20);
  forbrug.sim.setUsed(app.key, 63_000);
  forbrug.sim.setCap({ mode: "stop_at_quota" });
  expect((await app.call()).status).toBe(429);
  expect((await statementOf(forbrug)).lines).toMatchObject([
    { name: "Checkout", calls: 21, overageCalls: 0 },
    { name: null, overageCalls: 3_000, amountDkk: "3.00" },
  ]);
});

it("counts the calls before Forbrug once, through an upgrade from Hobby", async () => {
  const forbrug = await install({ plan: "hobby" });
  const app = await forbrug.connect({ used: 1_501 });
  forbrug.sim.setPlan("basis");
  await app.burst(5, 1);
  expect(await statementOf(forbrug)).toMatchObject({
    plan: "basis",
    lines: [{ calls: 6 }, { name: null, calls: 1_500 }],
  });
});

it("prices MCP calls by themselves, a test key's not at all, and a correction apart", async () => {
  const forbrug = await install({ plan: "basis" });
  const { runtime, account, by, sim } = forbrug;
  const app = await forbrug.connect();
  await forbrug.connect({ name: "Staging", kind: "test" });
  sim.setUsed(app.key, 4_998, "mcp");
  await app.burst(4, 1, AS_MCP);
  await setOverage(runtime, account.id, "3.00", by());
  await app.burst(2, 1, AS_MCP);
  const { lines, ...totals } = await statementOf(forbrug);
  const lineOf = (channel) => lines.find((line) => line.name && line.channel === channel);
  expect(lineOf("mcp")).toMatchObject({ overageCalls: 4, unitPriceDkk: "0.05", amountDkk: "0.20" });
  expect(lineOf("test")).toMatchObject({ calls: 1, unitPriceDkk: null });
  expect(totals).toMatchObject({ correctionDkk: "2.90", subtotalDkk: "92.10" });
});

it("adds the unit price and the account after the columns of 0.1.0", async () => {
  const forbrug = await install({ plan: "basis" });
  await (await forbrug.connect({ used: 59_990 })).burst(30);
  const statement = await getStatement(forbrug.runtime, { ...forbrug.account, name: "=Søn; ApS" });
  expect(exportStatement(statement, "da").split("\r\n").slice(0, 4)).toEqual([
    "\ufeffMåned;Post;DKK;Kald;Kald over kvoten;Stykpris;Konto",
    `2026-11;Basis, månedspris;89,00;;;;"'=Søn; ApS"`,
    `2026-11;Checkout;0,02;31;20;0,001;"'=Søn; ApS"`,
    `2026-11;Kald før eller uden om Forbrug;0,00;59989;0;0,001;"'=Søn; ApS"`,
  ]);
  expect(exportStatement(statement, "en")).toMatch(
    /^\ufeffMonth,Item,DKK,Calls,Calls past the quota,Unit price,Account\r\n/,
  );
});

it.each([
  ["2026-12-03T12:00:00Z", "2026-12", "2026-12"],
  ["2027-01-01T00:00:00Z", "2026-12", "2027-01"],
  ["2027-01-10T23:59:59Z", "2026-12", "2027-01"],
  ["2027-01-11T00:00:00Z", "2027-01", "2027-01"],
])(
  "connected on 2 December, at %s the page opens on %s and the API on %s",
  async (now, page, api) => {
    const forbrug = await install({ plan: "basis", at: "2026-12-02T12:00:00Z" });
    await forbrug.connect();
    forbrug.clock.set(now);
    expect(await openingMonth(forbrug.runtime, forbrug.account.id)).toBe(page);
    expect((await statementOf(forbrug)).month).toBe(api);
  },
);
