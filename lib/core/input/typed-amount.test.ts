import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dkkText } from "@/lib/core/billing/money";
import { parseApiAmount, parseTypedAmount, parseTypedPercent } from "./typed-amount";

describe.each(["da", "en"])("an amount typed in %s", (language) => {
  it.each([
    "1.234,50",
    "1,234.50",
    "1234,5",
    "1 234,50 kr.",
    "DKK 1234.50",
    "kr. 1\u00a0234,50",
    " 1'234.5\n",
    "\u200b１２３４．５",
  ])("reads %j", (typed) => {
    expect(parseTypedAmount(typed, language)).toEqual({ micros: 1_234_500_000 });
  });

  it.each([
    ["500,-", 500_000_000],
    ["0", 0],
    ["0,001", 1_000],
    [".5", 500_000],
    ["1.000.000", 1_000_000_000_000],
    ["1234.567", 1_234_567_000],
  ])("reads %j as %i micro-kroner", (typed, micros) => {
    expect(parseTypedAmount(typed, language)).toEqual({ micros });
  });

  it.each([
    [" ", "empty"],
    ["-5", "negative"],
    ["kr. −5", "negative"],
    ["1e9", "not_a_number"],
    ["abc", "not_a_number"],
    ["kr.", "not_a_number"],
    ["1.23.4", "not_a_number"],
    ["12 34", "not_a_number"],
    ["€5", "not_a_number"],
    ["0.0000001", "too_precise"],
    ["100000001", "too_large"],
  ])("refuses %j as %s", (typed, problem) => {
    expect(parseTypedAmount(typed, language)).toEqual({ problem });
  });

  it("reads back whatever the language's own number format prints", () => {
    const format = new Intl.NumberFormat(language, { minimumFractionDigits: 2 });
    const readsBack = fc.property(fc.nat(1e9), (øre) => {
      expect(parseTypedAmount(format.format(øre / 100), language)).toEqual({ micros: øre * 1e4 });
    });
    fc.assert(readsBack, { seed: 1 });
  });
});

it("takes one mark before three digits as thousands only where the language does", () => {
  expect(parseTypedAmount("1.000", "da")).toEqual({ micros: 1_000_000_000 });
  expect(parseTypedAmount("1,000", "en")).toEqual({ micros: 1_000_000_000 });
  expect(parseTypedAmount("1.000", "en")).toEqual({ problem: "ambiguous" });
  expect(parseTypedAmount("1,000", "da")).toEqual({ problem: "ambiguous" });
});

it("reads back whatever the API prints", () => {
  const readsBack = fc.property(fc.nat(2e9), (micros) => {
    expect(parseApiAmount(dkkText(micros, 3, 6))).toEqual({ micros });
  });
  fc.assert(readsBack, { seed: 1, examples: [[1_000_000]] });
  expect(parseApiAmount("1,000")).toEqual({ problem: "ambiguous" });
});

it("reads a whole percentage as people type it, and nothing else", () => {
  for (const typed of ["40", " 40 % ", "40%", "40 pct.", "40,0", "４０％"]) {
    expect(parseTypedPercent(typed), typed).toBe(40);
  }
  for (const typed of ["", "%", "101", "-1", "0.4", "40,5", "1.000", "4e1", "half"]) {
    expect(parseTypedPercent(typed), typed).toBeUndefined();
  }
});
