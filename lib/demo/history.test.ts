import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isRefusal } from "@/lib/core/provider/error-codes";
import { sum } from "@/lib/core/numbers";
import { dayOf, MINUTE_MS, minuteOf, monthOf } from "@/lib/core/periods";
import { PLANS } from "@/lib/core/billing/plans";
import { PROFILES } from "./profiles";
import { historyFor } from "./scenario-history";
import { SCENARIO_NAMES, SCENARIOS } from "@/lib/core/demo-scenarios";

const sources = PROFILES.map((profile, index) => ({
  profile,
  integrationId: `integration-${index}`,
  keyId: `key-${index}`,
}));

const total = (rows, field, keep = (_) => true) =>
  sum((rows.all ?? rows).filter(keep).map((row) => row[field]));

const anyMoment = fc.oneof(
  fc.integer({ min: Date.parse("2026-01-01"), max: Date.parse("2029-01-01") }),
  fc
    .constantFrom("2027-03-01T00:00:00Z", "2027-03-01T00:07:00Z", "2028-02-29T23:59:59Z")
    .map(Date.parse),
);

describe("a demo's history", () => {
  it("agrees with itself in every scenario, at any moment", () => {
    const holds = (name, nowMs) => {
      const { plan, used } = SCENARIOS[name];
      const { delta, peaks, months } = historyFor(SCENARIOS[name], sources, nowMs);

      expect(months).toHaveLength(4);
      for (const { month, counters } of months) {
        for (const { keyId, calls } of counters) {
          const isOwn = (row) => row.keyId === keyId && row.day.startsWith(month);
          expect(total(delta.days, "calls", isOwn)).toBe(calls);
        }
      }
      const { month, counters } = months.at(-1);
      expect(month).toBe(monthOf(nowMs));
      const bucket = total(plan === "hobby" ? counters : counters.slice(0, 1), "calls");
      if (used) expect(bucket).toBe(used);
      else expect(bucket).toBeLessThan(PLANS[plan].quota.api * 0.8);

      expect(total(delta.errors, "count", ({ code }) => isRefusal(code))).toBe(
        total(delta.days, "refused"),
      );
      expect(total(delta.errors, "count", ({ code }) => !isRefusal(code))).toBe(
        total(delta.days, "errors"),
      );
      expect(delta.days.all.filter((row) => row.errors > row.calls)).toEqual([]);

      const today = dayOf(nowMs);
      expect(
        total(delta.minutes, "calls", ({ minute }) => dayOf(minute * MINUTE_MS) === today),
      ).toBeLessThanOrEqual(total(delta.days, "calls", ({ day }) => day === today));
      expect(
        [...delta.minutes.all, ...peaks].filter(({ minute }) => minute > minuteOf(nowMs)),
      ).toEqual([]);
      expect(peaks.filter(({ day, minute }) => dayOf(minute * MINUTE_MS) !== day)).toEqual([]);
    };
    fc.assert(fc.property(fc.constantFrom(...SCENARIO_NAMES), anyMoment, holds), {
      seed: 7,
      numRuns: 60,
    });
  });

  it("rests at weekends, works at night, and keeps its past as time goes by", () => {
    const daysAt = (moment) => historyFor(SCENARIOS.normal, sources, Date.parse(moment)).delta.days;
    const calls = (days, index, day) =>
      total(days, "calls", (row) => row.keyId === `key-${index}` && row.day === day);
    const [early, late] = [daysAt("2026-11-10T03:00Z"), daysAt("2026-11-20T12:00Z")];

    expect(calls(late, 1, "2026-11-09")).toBeGreaterThan(10 * calls(late, 1, "2026-11-08"));
    expect(calls(early, 1, "2026-11-10")).toBe(0);
    expect(calls(early, 2, "2026-11-10")).toBe(calls(late, 2, "2026-11-10"));
    expect(calls(early, 0, "2026-11-09")).toBe(calls(late, 0, "2026-11-09"));
  });
});
