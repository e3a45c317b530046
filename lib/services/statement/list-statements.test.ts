import { expect, it } from "vitest";
import { install } from "@/lib/testing/install";
import { getStatement } from "./get-statement";
import { listStatements } from "./list-statements";

it("lists a month that has ended with its statement's totals", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-10-31T00:00:00Z" });
  const app = await forbrug.connect({ used: 60_000 });
  await app.burst(40);
  await forbrug.written();
  forbrug.clock.set("2026-11-02T00:00:00Z");

  const { totalMicros } = await getStatement(forbrug.runtime, forbrug.account, "2026-10");
  expect(await listStatements(forbrug.runtime, forbrug.account.id)).toMatchObject([
    { month: "2026-11", running: true, totals: null },
    { month: "2026-10", totals: { subtotalMicros: 89_040_000, totalMicros } },
  ]);
});
