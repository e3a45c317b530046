import { describe, expect, it } from "vitest";
import { backtest } from "@/lib/testing/traffic-shapes";
import { sum } from "@/lib/core/numbers";
import { addDays, eachDay, startMs } from "@/lib/core/periods";
import { forecastStreams } from "./streams";

const isWeekend = (day) => [0, 6].includes(new Date(day).getUTCDay());

/** The outlook at midnight on `today`, after `days` days on which `callsOn` gave the calls. */
function outlook(today, days, callsOn, isStopped = (_) => false) {
  const past = eachDay({ from: addDays(today, -days), until: today }).map((day) => [
    day,
    { calls: callsOn(day), stopped: isStopped(day) },
  ]);
  const stream = { integrationId: "a", keyId: "a", channel: "api", days: new Map(past) };
  const { ahead, historyDays } = forecastStreams([stream], startMs(today));
  const daily = ahead?.streams[0].daily;
  return { historyDays, daily, toCome: daily && sum(daily), margin: ahead?.high };
}

it("waits for seven whole days", () => {
  expect(outlook("2026-11-10", 7, () => 100)).toMatchObject({ historyDays: 6, daily: undefined });
  expect(outlook("2026-11-10", 8, () => 100)).toMatchObject({ historyDays: 7, toCome: 2_100 });
  expect(forecastStreams([], 0)).toEqual({ historyDays: 0, ahead: null });
});

it.each([8, 60])("knows weekdays from weekends on the 1st, after %i days", (days) => {
  const { daily } = outlook("2026-11-01", days, (day) => (isWeekend(day) ? 50 : 1_000));
  expect(daily.slice(0, 8)).toEqual([50, 1_000, 1_000, 1_000, 1_000, 1_000, 50, 50]);
});

it.each([10, 60])("is not thrown by one import in %i days, but widens its range", (days) => {
  const calm = outlook("2026-11-04", days, () => 1_000);
  const jolted = outlook("2026-11-04", days, (day) => (day === "2026-11-03" ? 40_000 : 1_000));
  expect(jolted.toCome).toBe(calm.toCome);
  expect(jolted.margin).toBeGreaterThan(calm.margin);
});

it("expects a monthly job until it has run", () => {
  const withJob = (day) => (day.endsWith("-20") ? 31_000 : 1_000);
  expect(outlook("2026-11-11", 90, withJob).daily.slice(18, 21)).toEqual([1_000, 31_000, 1_000]);
  expect(outlook("2026-11-21", 90, withJob).toCome).toBe(10_000);
});

it("follows a rise that has lasted a week", () => {
  const { toCome } = outlook("2026-11-11", 60, (day) => (day >= "2026-11-04" ? 3_000 : 1_000));
  expect(toCome / 60_000).toBeCloseTo(1, 0.8);
});

it("does not take days of refusals for days of no demand", () => {
  const stopped = (day) => day >= "2026-10-22";
  expect(outlook("2026-11-01", 60, (day) => (stopped(day) ? 0 : 1_000), stopped).toCome).toBe(
    30_000,
  );
});

it("gives a figure for traffic that is mostly nothing", () => {
  const { toCome } = outlook("2026-11-01", 90, (day) =>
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
