import { describe, expect, it } from "vitest";
import { backtest } from "@/lib/testing/traffic-shapes";
import { sum } from "@/lib/core/numbers";
import { addDays, eachDay, startMs } from "@/lib/core/periods";
import { jitter, seededRandom } from "@/lib/demo/random";
import { forecastStreams } from "./streams";

const isWeekend = (day) => [0, 6].includes(new Date(day).getUTCDay());

/** A stream's `days` days before `today`. */
function pastOf(today, days, callsOn, stoppedOn = (_) => 0) {
  const past = eachDay({ from: addDays(today, -days), until: today }).map((day) => [
    day,
    { calls: callsOn(day), stopped: stoppedOn(day) },
  ]);
  return { integrationId: "a", keyId: "a", channel: "api", days: new Map(past), used: 0 };
}

function forecastOf(today, pasts) {
  const { ahead, historyDays } = forecastStreams(pasts, startMs(today));
  const { daily } = ahead.streams[0];
  return { ...ahead, historyDays, daily, toCome: sum(daily) };
}

/** The forecast at midnight on `today`, after `days` days on which `callsOn` gave the calls. */
const forecast = (today, ...past) => forecastOf(today, [pastOf(today, ...past)]);

it("is rough until it has seven whole days", () => {
  expect(forecast("2026-11-10", 7, () => 100)).toMatchObject({ rough: true, toCome: 2_100 });
  expect(forecast("2026-11-10", 8, () => 100)).toMatchObject({ rough: false, toCome: 2_100 });
  expect(forecastStreams([], 0)).toEqual({ historyDays: 0, ahead: null });
});

it.each([
  [9, false],
  [9_000, true],
])("gives a new key with %i calls used its own pace beside an old one", (used, rough) => {
  const old = pastOf("2026-11-10", 60, () => 1_000);
  const added = { ...pastOf("2026-11-10", 0, () => 0), used };
  expect(forecastOf("2026-11-10", [added, old])).toMatchObject({ rough, toCome: (used / 9) * 21 });
});

it.each([8, 60])("knows weekdays from weekends on the 1st, after %i days", (days) => {
  const { daily } = forecast("2026-11-01", days, (day) => (isWeekend(day) ? 50 : 1_000));
  expect(daily.slice(0, 8)).toEqual([50, 1_000, 1_000, 1_000, 1_000, 1_000, 50, 50]);
});

it.each([8, 9, 10, 11, 12, 13, 14, 60])(
  "takes no closed weekend for a silence in %i days",
  (days) => {
    const { toCome, low } = forecast("2026-11-02", days, (day) => (isWeekend(day) ? 0 : 1_000));
    expect(toCome).toBe(21_000);
    expect(low).toBeGreaterThan(0.95);
  },
);

it.each([10, 60])("is not thrown by one import in %i days", (days) => {
  const calm = forecast("2026-11-04", days, () => 1_000);
  const jolted = forecast("2026-11-04", days, (day) => (day === "2026-11-03" ? 40_000 : 1_000));
  expect(jolted.toCome).toBe(calm.toCome);
});

it("widens its range for imports that recur", () => {
  const imports = ["2026-10-12", "2026-11-03"];
  const { high } = forecast("2026-11-04", 60, (day) => (imports.includes(day) ? 9_000 : 1_000));
  expect(high).toBeGreaterThan(1.2);
});

describe("after 86 steady days", () => {
  const silentFor = (days, callsSince = 0) =>
    forecast("2026-11-01", 86 + days, (day) => {
      if (day < addDays("2026-11-01", -days)) return 2_900;
      return day === "2026-10-31" ? callsSince : 0;
    });

  it.each([1, 3, 6])("%i with no calls leave the usual, and a range down to nothing", (days) => {
    expect(silentFor(days)).toMatchObject({ toCome: 87_000, low: 0 });
  });

  it.each([7, 8, 20])("%i with no calls are the new level", (days) => {
    expect(silentFor(days).toCome).toBeLessThan(2_900);
  });

  it("a silence that has ended leaves no mark", () => {
    const { toCome, low } = silentFor(4, 2_900);
    expect(toCome).toBe(87_000);
    expect(low).toBeGreaterThan(0.95);
  });
});

it("expects silences where they are common", () => {
  const { toCome } = forecast("2026-11-01", 90, (day) => ((startMs(day) / 864e5) % 4 ? 1_000 : 0));
  expect(toCome / 22_500).toBeCloseTo(1, 1);
});

it("goes by the refused requests of an app that is stopped every day", () => {
  expect(
    forecast(
      "2026-11-01",
      20,
      () => 0,
      () => 500,
    ).toCome,
  ).toBe(15_000);
});

it("expects a monthly job until it has run", () => {
  const withJob = (day) => (day.endsWith("-20") ? 31_000 : 1_000);
  expect(forecast("2026-11-11", 90, withJob).daily.slice(18, 21)).toEqual([1_000, 31_000, 1_000]);
  expect(forecast("2026-11-21", 90, withJob).toCome).toBe(10_000);
});

it("follows a rise that has lasted a week", () => {
  const { toCome } = forecast("2026-11-11", 60, (day) => (day >= "2026-11-04" ? 3_000 : 1_000));
  expect(toCome / 60_000).toBeCloseTo(1, 0.8);
});

it.each([600, 1_700])("settles on %i calls a day ten days after a step from 1,000", (level) => {
  const callsOn = (day) =>
    (day >= "2026-11-01" ? level : 1_000) * jitter(seededRandom("step", day), 0.25);
  const { toCome, high } = forecast("2026-11-11", 90, callsOn);
  expect(Math.abs(toCome / (20 * level) - 1)).toBeLessThan(0.1);
  expect(high).toBeLessThan(1.2);
});

it("does not take days of refusals for days of no demand", () => {
  const stopped = (day) => (day >= "2026-10-22" ? 40 : 0);
  expect(forecast("2026-11-01", 60, (day) => (stopped(day) ? 0 : 1_000), stopped).toCome).toBe(
    30_000,
  );
});

it("gives a figure for traffic that is mostly nothing", () => {
  const { toCome } = forecast("2026-11-01", 90, (day) =>
    (startMs(day) / 864e5) % 9 === 0 ? 90 : 0,
  );
  expect(toCome).toBeGreaterThan(200);
  expect(toCome).toBeLessThan(400);
});

describe.each(["steady", "office hours", "growing", "monthly batch"])("on %s traffic", (shape) => {
  it("beats a straight line on day 7, and its range mostly holds", () => {
    const { error, straightError, rangeHeld } = backtest(shape, 7, 100, "test");
    expect(error).toBeLessThan(0.8 * straightError);
    expect(rangeHeld).toBeGreaterThan(0.7);
  });
});

it("beats a straight line after a lasting step in the level", () => {
  const { error, straightError } = backtest("a step", 7, 300, "test");
  expect(error).toBeLessThan(straightError);
});
