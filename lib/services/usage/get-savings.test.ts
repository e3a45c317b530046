import { expect, it } from "vitest";
import { savingsQuery } from "@/lib/contracts/schemas/usage";
import { install } from "@/lib/testing/install";
import { getSavings } from "./get-savings";

it("has an empty answer for a period at either end of the calendar", async () => {
  const { runtime, account } = await install();
  const periods = [
    { from: "0001-01-01", to: "0001-01-02" },
    { to: "0000-01-05" },
    { from: "9999-12-31" },
  ];
  for (const period of periods) {
    expect(await getSavings(runtime, account.id, savingsQuery.parse(period))).toEqual({
      cache: { count: 0, dkk: "0.00" },
      rescued: 0,
      findings: [],
    });
  }
});
