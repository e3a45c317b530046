import fc from "fast-check";
import { expect, it } from "vitest";
import { allowance, overageCalls } from "./admission";
import { listedTerms, priceOf } from "@/lib/core/billing/terms";

const basis = listedTerms("basis");
const cap = (capMicros) => ({ mode: "cap_dkk", capMicros });

it("allows as many calls in one step as it admits one at a time, and no more than fit", () => {
  const agrees = fc.property(
    fc.constantFrom("api", "mcp"),
    fc.integer({ min: -50, max: 50 }),
    fc.nat(400_000),
    fc.nat(200_000),
    (channel, pastQuota, capMicros, elsewhereMicros) => {
      const start = (channel === "api" ? 60_000 : 5_000) + pastQuota;
      const costAt = (used) =>
        elsewhereMicros + overageCalls(basis, channel, used) * priceOf(basis, channel);
      const allowedAt = (used) =>
        allowance(basis, cap(capMicros), { channel, used, overageMicros: costAt(used) });

      let used = start;
      while (allowedAt(used) > 0) used += 1;

      expect(used - start).toBe(allowedAt(start));
      expect(costAt(used)).toBeLessThanOrEqual(Math.max(capMicros, costAt(start)));
      expect(costAt(used + 1)).toBeGreaterThan(capMicros);
    },
  );
  fc.assert(agrees, { seed: 1 });
});

it("leaves alone what is never billed", () => {
  const spent = { used: 1e6, overageMicros: 1e9 };
  expect(allowance(listedTerms("hobby"), cap(0), { channel: "api", ...spent })).toBe(Infinity);
  expect(allowance(basis, { mode: "stop_at_quota" }, { channel: "test", ...spent })).toBe(Infinity);
});
