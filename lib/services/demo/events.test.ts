import { describe, expect, it } from "vitest";
import { sum } from "@/lib/core/numbers";
import { sendLiveCall } from "@/lib/demo/live-traffic";
import { statuses } from "@/lib/testing/app-client";
import { openedDemo } from "@/lib/testing/opened-demo";
import { getActivity } from "../activity/get-activity";

describe("a demo account", () => {
  it("fails every call while the provider is down, also after a restart, and counts none", async () => {
    const { forbrug, app, jump, checkout, expectAgreement } = await openedDemo();
    await jump("provider_down");
    const { used } = await checkout();
    expect(statuses(await app.burst(5))).toEqual({ 503: 5 });
    await forbrug.restart();
    expect((await app.call()).status).toBe(503);
    expect((await checkout()).used).toBe(used);
    await expectAgreement();
    await jump("normal");
    expect((await app.call()).status).toBe(200);
  });

  it("makes no live call for the app that has gone quiet", async () => {
    const { forbrug, id, jump } = await openedDemo();
    await jump("quiet_app");
    for (let call = 0; call < 20; call += 1) await sendLiveCall(forbrug.runtime, id);
    await forbrug.runtime.gateway.flush(id);
    const recent = await getActivity(forbrug.runtime, id, { from: "2026-11-15T09:01:00Z" });
    expect(recent.integrations.map(({ name }) => name)).toEqual(["Checkout"]);
    const { lastUsedMs } = await forbrug.db.read.integration.findFirst({ where: { name: "CRM" } });
    expect(new Date(Number(lastUsedMs)).toISOString()).toMatch(/^2026-11-15T08:5/);
  });

  it("stores yesterday by the hour and its spike by the minute", async () => {
    const { forbrug, id } = await openedDemo();
    const between = (from, to) => getActivity(forbrug.runtime, id, { from, to });
    const day = await between("2026-11-14T00:00:00Z", "2026-11-15T00:00:00Z");
    const stored = await forbrug.db.read.usageDay.findMany({ where: { day: "2026-11-14" } });
    expect(day.total.calls).toBe(sum(stored.map(({ calls }) => calls)));
    const hour = await between("2026-11-14T13:00:00Z", "2026-11-14T14:00:00Z");
    expect(hour.step).toBe("minute");
    expect(day.points[13]).toMatchObject(hour.total);
    expect(hour.total.errors).toBeGreaterThanOrEqual(180);
  });
});
