import { expect, test } from "vitest";
import { install } from "@/lib/testing/install";

test("calls from before a key was connected are told from those made outside since", async () => {
  const site = await install({ plan: "basis" });
  const app = await site.connect({ used: 40_001 });
  await app.call();
  site.sim.setUsed(app.key, site.sim.used(app.key) + 300);
  await app.call();
  expect((await site.status()).buckets[0]).toMatchObject({ outside: 40_300, before: 40_000 });
});

test("a shared quota does not claim to know which they are", async () => {
  const site = await install();
  await site.connect({ used: 501 });
  expect((await site.status()).buckets[0]).toMatchObject({ outside: 500, before: null });
});
