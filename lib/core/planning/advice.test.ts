import { expect, it } from "vitest";
import { everyDay, november } from "@/lib/testing/imagined";
import { advise } from "./advice";
import { evenStream } from "./traffic";

const CALM = { account: 100, integration: 100 };
const adviceFor = (plan, calls, peaks = CALM) =>
  advise({ start: november(plan), streams: [evenStream("2026-11", calls)] }, peaks);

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
  expect(adviceFor("hobby", 2_401)).toMatchObject({
    best: "basis",
    monthlySavingMicros: -89e6,
    calls: 2_401,
    limited: 0,
  });
});

it("keeps an app's monthly limit, but not the cap or its share", () => {
  const apps = { a: { monthlyLimit: 70_000, capSharePercent: 0 } };
  const start = november("basis", { mode: "stop_at_quota" }, apps);
  const advice = advise({ start, streams: [everyDay("a", 10_000)] }, CALM);
  expect(advice).toMatchObject({ best: "basis", calls: 70_000, limited: 230_000 });
  expect(advice.options[1]).toMatchObject({ billMicros: 99e6, ruledOut: null });
});

it("saves twelve times as much in a year as the month's figure shows", () => {
  expect(adviceFor("pro", 102_999)).toMatchObject({
    monthlySavingMicros: 147e6,
    yearlySavingMicros: 1_764e6,
  });
});
