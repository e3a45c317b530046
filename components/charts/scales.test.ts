import fc from "fast-check";
import { expect, test } from "vitest";
import { axisTop } from "./axis";
import { meterScale } from "./meter-scale";

const calls = fc.nat(50_000_000);
const SEEDED = { seed: 1 };

test("an axis holds the highest bar, wastes little room, and halves to a whole number", () => {
  const property = fc.property(fc.oneof(fc.nat(40), calls), (highest) => {
    const top = axisTop(highest);
    expect(top).toBeGreaterThanOrEqual(highest);
    expect(top).toBeLessThanOrEqual(Math.max(2, highest * 1.5));
    expect(top % 2).toBe(0);
  });
  fc.assert(property, SEEDED);
});

test("the meter stays on its bar, and the quota keeps most of it", () => {
  const property = fc.property(calls, calls, fc.option(calls), (used, below, stopAt) => {
    const quota = below + 1;
    const at = meterScale({ used, quota, stopAt });
    expect(at(used)).toBeLessThanOrEqual(1);
    expect(at(quota)).toBeGreaterThanOrEqual(0.7);
    expect(at(used) > at(quota)).toBe(used > quota);
  });
  fc.assert(property, SEEDED);
});

test("Hobby's grace is drawn to scale, and a distant cap is not", () => {
  expect(meterScale({ used: 0, quota: 2_000, stopAt: 2_400 })(1_200)).toBeCloseTo(0.5);
  expect(meterScale({ used: 0, quota: 60_000, stopAt: 1_060_000 })(560_000)).toBeCloseTo(0.85);
});
