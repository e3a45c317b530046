import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitCap } from "@/lib/core/billing/money";
import {
  MAX_AMOUNT_MICROS,
  MAX_CALLS,
  parseTypedAmount,
  parseTypedCount,
  parseTypedPercent,
} from "@/lib/core/input/typed-amount";
import { LANGUAGES } from "@/lib/core/language";
import { createFormat } from "./format";

/** Of every size, and with every number of decimals. */
const amounts = fc
  .tuple(fc.maxSafeNat(), fc.integer({ min: 1, max: 14 }), fc.nat(6))
  .map(([seed, digits, zeros]) => (seed % 10 ** digits) - (seed % 10 ** Math.min(zeros, digits)));

const RUNS = { seed: 1, numRuns: 2_000 };

describe.each(LANGUAGES)("in %s", (language) => {
  const format = createFormat(language);
  const read = (text) => parseTypedAmount(text, language).micros;

  it("an amount that is shown reads back, with or without its currency", () => {
    const readsBack = fc.property(amounts, (micros) => {
      expect(read(format.exactAmount(micros))).toBe(micros);
      expect(read(format.exactKroner(micros))).toBe(micros);
    });
    fc.assert(readsBack, { ...RUNS, examples: [[12_345_000], [1_000], [MAX_AMOUNT_MICROS]] });
  });

  it("a count or a percentage that is shown reads back", () => {
    const readsBack = fc.property(fc.nat(MAX_CALLS), fc.nat(100), (count, percent) => {
      expect(parseTypedCount(format.count(count))).toBe(count);
      expect(parseTypedPercent(format.percent(percent / 100))).toBe(percent);
    });
    fc.assert(readsBack, { ...RUNS, examples: [[1_000, 0]] });
  });

  it("what is shown as spent and as left adds up to the cap", () => {
    const addsUp = fc.property(amounts, amounts, (one, other) => {
      const [cap, overage] = [Math.max(one, other), Math.min(one, other)];
      const { spent, left } = splitCap(cap, overage);
      expect(read(format.exactKroner(spent)) + read(format.exactKroner(left))).toBe(cap);
      expect(Math.abs(spent - overage)).toBeLessThanOrEqual(5_000);
    });
    fc.assert(addsUp, { ...RUNS, examples: [[1_250_000, 1_005_000]] });
  });
});

it.each([
  [12_500_000, "12,50 kr.", "12,50 kr."],
  [12_345_000, "12,35 kr.", "12,3450 kr."],
  [1_000, "0,00 kr.", "0,001 kr."],
  [-1, "0,00 kr.", "-0,000001 kr."],
  [1_234_000_000, "1.234,00 kr.", "1.234,00 kr."],
])("writes %i micro-kroner as %s, and exactly as %s", (micros, rounded, exact) => {
  const { kroner, exactKroner } = createFormat("da");
  const plain = (text) => text.replace("\u00a0", " ");
  expect([kroner(micros), exactKroner(micros)].map(plain)).toEqual([rounded, exact]);
});
