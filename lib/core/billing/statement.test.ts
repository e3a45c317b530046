import fc from "fast-check";
import { expect, it } from "vitest";
import { emptyCounter } from "@/lib/core/ledger/counter";
import { sum } from "@/lib/core/numbers";
import { listedTerms } from "./terms";
import { statementOf } from "./statement";

function statementFor(keys, terms = listedTerms("basis")) {
  const counters = keys.map((key, index) => {
    const keyId = `key-${index}`;
    const runs = [
      [0, null],
      [Math.max(0, key.adjustment ?? 0), keyId],
    ];
    return { ...emptyCounter(keyId, "api"), runs, ...key };
  });
  const uses = counters.map(({ keyId, channel, calls }) => ({
    integrationId: keyId,
    keyId,
    channel,
    calls,
  }));
  return statementOf({ month: "2026-11", budget: { mode: "none" }, terms, counters }, uses);
}

it("rounds three keys of 0.335 DKK each to lines that add up to the total", () => {
  const { lines, subtotalMicros } = statementFor(Array(3).fill({ calls: 60_335 }));
  expect(lines.map(({ amountMicros }) => amountMicros)).toEqual([340_000, 330_000, 340_000]);
  expect(subtotalMicros).toBe(90_010_000);
});

it("bills outside calls only for those of them that were past the quota", () => {
  expect(statementFor([{ calls: 300, adjustment: 65_000 }]).lines).toMatchObject([
    { integrationId: "key-0", calls: 300, overageCalls: 300, amountMicros: 300_000 },
    { integrationId: null, calls: 65_000, overageCalls: 5_000, amountMicros: 5e6 },
  ]);
});

it("names no price on Hobby, and counts the shared outside calls once", () => {
  const keys = [
    { calls: 900, sharedAdjustment: 1_500 },
    { calls: 100, sharedAdjustment: -200 },
  ];
  expect(statementFor(keys, listedTerms("hobby")).lines).toMatchObject(
    [900, 100, 1_300].map((calls) => ({ calls, overageCalls: 0, unitPriceMicros: null })),
  );
});

it("always adds up, in whole øre", () => {
  const key = fc.record({
    channel: fc.constantFrom("api", "mcp", "test"),
    calls: fc.nat(90_000),
    adjustment: fc.integer({ min: -100, max: 70_000 }),
  });
  const addsUp = fc.property(
    fc.array(key),
    fc.option(fc.nat(9e6)),
    fc.nat(9_999),
    (keys, correctedMicros, apiPriceMicros) => {
      const it = statementFor(keys, {
        ...listedTerms("basis"),
        correctedMicros,
        correctedPlan: "basis",
        apiPriceMicros,
      });
      const parts = [
        it.feeMicros,
        ...it.lines.map(({ amountMicros }) => amountMicros),
        it.correctionMicros,
      ];
      expect(sum(parts)).toBe(it.subtotalMicros);
      if (correctedMicros === null) expect(it.correctionMicros).toBe(0);
      expect(it.subtotalMicros + it.vatMicros).toBe(it.totalMicros);
      expect([...parts, it.vatMicros].filter((micros) => micros % 10_000 !== 0)).toEqual([]);
    },
  );
  fc.assert(addsUp, { seed: 1 });
});
