import { expect, test } from "vitest";
import { statuses } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { getBudget } from "./get-budget";
import { previewBudget } from "./preview-budget";
import { setBudget } from "./set-budget";
import { setOverage } from "./set-overage";

async function atQuota() {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used: 60_000 });
  const save = (input) => setBudget(forbrug.runtime, forbrug.account.id, input, forbrug.by());
  return { forbrug, app, save, id: forbrug.account.id };
}

test.each(["", "-5", "1e9", "abc"])(
  "a cap of %j is refused, and the saved one stays",
  async (capDkk) => {
    const { forbrug, save, id } = await atQuota();
    await save({ mode: "cap_dkk", capDkk: "12.50" });
    await expect(save({ mode: "cap_dkk", capDkk })).rejects.toMatchObject({
      status: 400,
      field: "capDkk",
    });
    expect((await getBudget(forbrug.runtime, id)).capDkk).toBe("12.50");
  },
);

test("a raise serves at once, lapses on the 1st, and is listed with its author", async () => {
  const { forbrug, app, save } = await atQuota();
  await save({ mode: "stop_at_quota" });
  const { changes } = await save({ mode: "cap_dkk", capDkk: "0.003", thisMonthOnly: true });

  expect(statuses(await app.burst(5))).toEqual({ 200: 3, 429: 2 });
  expect(changes).toMatchObject([
    { kind: "cap_raised", by: "owner@example.com" },
    { kind: "budget_set" },
  ]);
  forbrug.clock.set("2026-12-01T00:00:00Z");
  expect((await forbrug.status()).budget).toMatchObject({ mode: "stop_at_quota", raised: false });
});

test("a preview names the apps that would be stopped, and saves nothing", async () => {
  const { forbrug, app, id } = await atQuota();
  await forbrug.connect({ name: "CRM" });
  const { stops } = await previewBudget(forbrug.runtime, id, { mode: "stop_at_quota" });
  expect(stops).toMatchObject([{ name: "Checkout" }]);
  expect((await app.call()).status).toBe(200);
});

test("the cap counts on from the owner's figure for the overage", async () => {
  const { forbrug, app, save, id } = await atQuota();
  await save({ mode: "cap_dkk", capDkk: "5" });
  await setOverage(forbrug.runtime, id, "4.998", forbrug.by());
  expect(statuses(await app.burst(5))).toEqual({ 200: 2, 429: 3 });
  expect(await forbrug.status()).toMatchObject({ overageDkk: "5.000", overageAtLeast: false });
});

test("a share is listed as a change to the cap, with the calls that it leaves", async () => {
  const { forbrug, app, save, id } = await atQuota();
  await save({ mode: "cap_dkk", capDkk: "0.05" });
  await forbrug.configure(app, { capSharePercent: 40 });
  expect(await getBudget(forbrug.runtime, id)).toMatchObject({
    changes: [{ kind: "capSharePercent_set" }, { kind: "budget_set" }],
    leftOfShares: [{ name: "Checkout", channel: "api", calls: 20 }],
  });
  expect(statuses(await app.burst(21))).toEqual({ 200: 20, 429: 1 });
});
