import { describe, expect, it } from "vitest";
import { dkkText, withVat } from "@/lib/core/billing/money";
import { listedTerms } from "@/lib/core/billing/terms";
import { advise } from "./advice";
import { planJob } from "./job";
import { simulate } from "./simulation";
import { demandOf, evenTraffic, scaled, withSpike } from "./traffic";

const NONE = { mode: "none" };
const cap = (kroner) => ({ mode: "cap_dkk", capMicros: kroner * 1e6 });
const november = (calls) => evenTraffic("2026-11", calls);
const stream = (name, calls, channel = "api") => ({
  integrationId: name,
  keyId: name,
  channel,
  daily: Array(30).fill(calls),
});
const traffic = (...streams) => ({ month: "2026-11", streams, opening: [] });

describe("3,000 calls on each day of November", () => {
  it.each([
    ["basis", NONE, null, 0, "119.00"],
    ["basis", { mode: "stop_at_quota" }, "2026-11-21", 30_000, "89.00"],
    ["basis", cap(10), "2026-11-24", 20_000, "99.00"],
    ["hobby", NONE, "2026-11-01", 87_600, "0.00"],
    ["pro", NONE, null, 0, "279.00"],
  ])("on %s with %o", (plan, budget, firstRefusalDate, refused, bill) => {
    const result = simulate(listedTerms(plan), budget, november(90_000));
    expect(result).toMatchObject({ firstRefusalDate, refused, served: 90_000 - refused });
    expect(dkkText(result.billMicros)).toBe(bill);
  });

  it("cost 148.75 with VAT on Basis", () => {
    const { billMicros } = simulate(listedTerms("basis"), NONE, november(90_000));
    expect(dkkText(withVat(billMicros))).toBe("148.75");
  });

  it("give a chart its quota and cap lines", () => {
    const { lead } = simulate(listedTerms("basis"), cap(50), november(90_000));
    expect(lead).toMatchObject({ quota: 60_000, ceiling: 110_000 });
    expect([lead.used[0], lead.used[29]]).toEqual([3_000, 90_000]);
  });
});

it("gives each key its own quota on a paid plan, and one between them on Hobby", () => {
  const two = traffic(stream("a", 1_500), stream("b", 1_500));
  expect(simulate(listedTerms("basis"), { mode: "stop_at_quota" }, two).refused).toBe(0);
  const [a, b] = simulate(listedTerms("hobby"), NONE, two).integrations;
  expect(a.served + b.served).toBe(2_400);
  expect(Math.abs(a.served - b.served)).toBeLessThan(1_500 / 24);
});

it("lets MCP calls spend a DKK cap, while a key inside its quota is still served", () => {
  const result = simulate(
    listedTerms("basis"),
    cap(10),
    traffic(stream("a", 200, "mcp"), stream("b", 100)),
  );
  expect(result.integrations).toEqual([
    { integrationId: "a", served: 5_200, refused: 800 },
    { integrationId: "b", served: 3_000, refused: 0 },
  ]);
});

it("plays a trillion calls, which it could not do one at a time", () => {
  expect(simulate(listedTerms("pro"), cap(1_000), november(1e12)).served).toBe(1_350_000);
});

it("scales traffic and adds a spike without losing a call to rounding", () => {
  const changed = withSpike(scaled(november(1_001), 1.5), 9, 70_000);
  expect(demandOf(changed)).toBe(71_502);
  expect(simulate(listedTerms("basis"), cap(1), changed).firstRefusalDate).toBe("2026-11-10");
});

describe("plan advice", () => {
  const calm = { account: 100, integration: 100 };
  const adviceFor = (plan, calls, peaks = calm) =>
    advise(listedTerms(plan), november(calls), peaks);

  it("is Basis with overage up to 250,000 calls, and Pro from there", () => {
    expect(adviceFor("pro", 249_000)).toMatchObject({
      best: "basis",
      monthlySavingMicros: 1e6,
      yearlySavingMicros: 12e6,
    });
    expect(adviceFor("basis", 250_000).best).toBe("basis");
    expect(adviceFor("basis", 251_000).best).toBe("pro");
  });

  it("rules out a plan whose minute limit the busiest minute would break", () => {
    expect(adviceFor("pro", 90_000, { account: 3_000, integration: 1_700 }).best).toBe("basis");
    const { best, options } = adviceFor("pro", 90_000, { account: 1_701, integration: 1_701 });
    expect(best).toBe("pro");
    expect(options.map(({ ruledOut }) => ruledOut)).toEqual(["quota", "minute_limit", null, null]);
  });

  it("leaves Hobby only when Hobby would refuse calls", () => {
    expect(adviceFor("basis", 2_400)).toMatchObject({ best: "hobby", monthlySavingMicros: 89e6 });
    expect(adviceFor("hobby", 2_401)).toMatchObject({ best: "basis", monthlySavingMicros: -89e6 });
  });
});

describe("a job", () => {
  const key = { keyId: "a", channel: "api" };
  const plan = (name, budget, used, calls, minuteLimit) =>
    planJob(
      { terms: listedTerms(name), budget, opening: [{ ...key, used }] },
      { ...key, calls, minuteLimit },
    );

  it("of 40,000 calls on Basis with 35,000 used takes 24 minutes and 15 kroner", () => {
    expect(plan("basis", NONE, 35_000, 40_000, 1_700)).toEqual({
      served: 40_000,
      stoppedBy: null,
      minutes: 24,
      costMicros: 15e6,
      quotaLeft: 0,
      roomLeft: Infinity,
    });
  });

  it("is stopped by a cap, or by the end of grace", () => {
    expect(plan("basis", cap(10), 65_000, 40_000, 1_700)).toMatchObject({
      served: 5_000,
      costMicros: 5e6,
      stoppedBy: "budget_cap_dkk",
    });
    expect(plan("hobby", NONE, 1_500, 1_000, 360)).toMatchObject({
      served: 900,
      minutes: 3,
      stoppedBy: "free_quota",
    });
  });
});
