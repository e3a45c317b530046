import fc from "fast-check";
import { expect, it } from "vitest";
import { emptyCounter } from "@/lib/core/ledger/counter";
import { sum } from "@/lib/core/numbers";
import { listedTerms } from "./terms";
import { statementOf } from "./statement";

function statementFor(keys, terms = listedTerms("basis")) {
  const counters = keys.map((key, index) => ({ ...emptyCounter(`key-${index}`, "api"), ...key }));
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

it("gives outside calls a line, with their share of the key's overage", () => {
  expect(statementFor([{ calls: 60_000, correction: 20_000 }]).lines).toMatchObject([
    { integrationId: "key-0", calls: 60_000, overageCalls: 15_000, amountMicros: 15e6 },
    { integrationId: null, calls: 20_000, overageCalls: 5_000, amountMicros: 5e6 },
  ]);
});

it("always adds up, in whole øre", () => {
  const key = fc.record({
    channel: fc.constantFrom("api", "mcp", "test"),
    calls: fc.nat(90_000),
    correction: fc.integer({ min: -100, max: 70_000 }),
  });
  const addsUp = fc.property(
    fc.array(key),
    fc.integer({ min: -9e6, max: 9e6 }),
    fc.nat(9_999),
    (keys, overageOffsetMicros, apiPriceMicros) => {
      const it = statementFor(keys, {
        ...listedTerms("basis"),
        overageOffsetMicros,
        apiPriceMicros,
      });
      const parts = [
        it.feeMicros,
        ...it.lines.map(({ amountMicros }) => amountMicros),
        it.correctionMicros,
      ];
      expect(sum(parts)).toBe(it.subtotalMicros);
      expect(it.subtotalMicros + it.vatMicros).toBe(it.totalMicros);
      expect([...parts, it.vatMicros].filter((micros) => micros % 10_000 !== 0)).toEqual([]);
    },
  );
  fc.assert(addsUp, { seed: 1 });
});
