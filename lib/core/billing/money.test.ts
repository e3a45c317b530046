import { expect, it } from "vitest";
import { dkkText } from "./money";

it.each([
  [99_000_000, 2, 2, "99.00"],
  [125_000, 3, 3, "0.125"],
  [1_005_000, 2, 2, "1.01"],
  [-1_005_000, 2, 2, "-1.01"],
  [-1, 2, 2, "0.00"],
  [12_500_000, 2, 6, "12.50"],
  [800, 2, 6, "0.0008"],
  [89_000_000, 0, 2, "89"],
])("prints %i with %i to %i decimals as %s", (micros, decimals, most, text) => {
  expect(dkkText(micros, decimals, most)).toBe(text);
});
