import fc from "fast-check";
import { expect, it } from "vitest";
import {
  addHistogramText,
  addLatency,
  emptyHistogram,
  histogramText,
  percentileMs,
} from "./latency";

it("gives a percentile within 20 % of the true one, also once it has been stored", () => {
  const times = fc.array(fc.integer({ min: 0, max: 300_000 }), { minLength: 1, maxLength: 200 });
  const close = fc.property(times, fc.constantFrom(0.5, 0.95), (all, share) => {
    const [recorded, read] = [emptyHistogram(), emptyHistogram()];
    for (const ms of all) addLatency(recorded, ms);
    addHistogramText(read, histogramText(recorded));

    const trueMs = all.toSorted((a, b) => a - b)[Math.ceil(share * all.length) - 1];
    expect(Math.abs(percentileMs(read, share) - trueMs)).toBeLessThanOrEqual(0.2 * trueMs);
  });
  fc.assert(close, { seed: 12, numRuns: 500 });
});

it("has no percentile without replies", () => {
  expect(percentileMs(emptyHistogram(), 0.5)).toBeNull();
});
