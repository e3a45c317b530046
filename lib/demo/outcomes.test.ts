import { expect, it } from "vitest";
import { outcomesOf } from "./outcomes";
import { PROFILES } from "./profiles";

it("gives each failure the route of its endpoint, whatever the query", () => {
  const outcomes = PROFILES.flatMap((profile) =>
    outcomesOf(profile, { calls: 0, failed: 1_000 } as never, false, () => 0.5),
  );
  const routes = outcomes.flatMap(({ failures }) => failures.map(({ route }) => route));
  expect(routes).toEqual(
    expect.arrayContaining(["/autocomplete", "/adresser", "/adgangsadresser/reverse"]),
  );
  expect(routes).not.toContain("*");
});
