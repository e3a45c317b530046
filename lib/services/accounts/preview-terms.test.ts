import { expect, test } from "vitest";
import { capDkk, install } from "@/lib/testing/install";
import { previewTerms } from "./preview-terms";

const NOTHING = { stops: [], resumes: [], uncaps: [] };
const CHECKOUT = [{ name: "Checkout", channel: "api" }];

async function shop(used, budget) {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used });
  await forbrug.setBudget(budget);
  return {
    forbrug,
    app,
    preview: (change) => previewTerms(forbrug.runtime, forbrug.account.id, change),
  };
}

test("a price of 0 or a larger quota would open a spent cap, and nothing is saved", async () => {
  const { forbrug, app, preview } = await shop(60_000, capDkk(0.002));
  await forbrug.configure(app, { monthlyLimit: 1_000 });
  await app.burst(2);
  expect(await preview({ apiPriceDkk: "0" })).toMatchObject({ ...NOTHING, uncaps: CHECKOUT });
  expect(await preview({ mcpPriceDkk: "0" })).toMatchObject({ uncaps: [{ channel: "mcp" }] });
  expect(await preview({ apiQuota: 600_000 })).toMatchObject({ ...NOTHING, resumes: CHECKOUT });
  expect(await preview({ feeDkk: "79" })).toEqual(NOTHING);
  expect((await app.call()).status).toBe(429);
});

test("a quota of 6,000 with 30,000 used would stop the next call, as it then does", async () => {
  const { forbrug, app, preview } = await shop(30_000, capDkk(20));
  expect(await preview({ apiQuota: 50_000 })).toEqual(NOTHING);
  expect(await preview({ apiQuota: 6_000 })).toMatchObject({ ...NOTHING, stops: CHECKOUT });
  await forbrug.correctTerms({ apiQuota: 6_000 });
  expect((await app.call()).status).toBe(429);
});

test("without a cap, no correction stops or frees a call", async () => {
  const { preview } = await shop(30_000, { mode: "none" });
  expect(await preview({ apiQuota: 6_000, apiPriceDkk: "0" })).toEqual(NOTHING);
});
