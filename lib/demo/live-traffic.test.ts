import { beforeEach, describe, expect, it, vi } from "vitest";
import { MINUTE_MS } from "@/lib/core/periods";
import { LiveTraffic } from "./live-traffic";

describe("live traffic", () => {
  let calls, traffic;
  beforeEach(() => {
    vi.useFakeTimers();
    // The middle of every range, so that each gap has its mean length.
    vi.spyOn(Math, "random").mockReturnValue(0.5);
    traffic = new LiveTraffic(Date.now, () => (calls += 1));
    return () => vi.useRealTimers().restoreAllMocks();
  });

  function callsIn(minutes, { watching }) {
    calls = 0;
    for (let minute = 0; minute < minutes; minute += 1) {
      if (watching) traffic.watch();
      vi.advanceTimersByTime(MINUTE_MS);
    }
    return calls;
  }

  it("slows to a call a minute for a dashboard that is left open", () => {
    expect(callsIn(15, { watching: true })).toBe(15 * 15);
    expect(callsIn(60, { watching: true })).toBe(60);
  });

  it("ends by itself when nobody watches, and starts again when someone does", () => {
    callsIn(1, { watching: true });
    callsIn(2, { watching: false });
    expect(vi.getTimerCount()).toBe(0);
    expect(callsIn(1, { watching: true })).toBe(15);
    traffic.stop();
    expect(callsIn(1, { watching: false })).toBe(0);
  });
});
