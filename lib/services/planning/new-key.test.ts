import { expect, it } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { advise } from "@/lib/core/planning/advice";
import { leadCourseOf } from "@/lib/core/planning/course";
import { planJob } from "@/lib/core/planning/job";
import { simulate } from "@/lib/core/planning/simulation";
import { replaceKey } from "@/lib/services/keys/replace-key";
import { capDkk, install } from "@/lib/testing/install";
import { getForecast } from "./get-forecast";
import { getPosition } from "./get-position";
import { getTraffic } from "./get-traffic";

const THE_17TH = "2026-11-17T09:00:00Z";

async function connected({ plan = "basis", at = THE_17TH, used }) {
  const forbrug = await install({ plan, at });
  const app = await forbrug.connect({ used });
  const ask = (service) =>
    forbrug.written().then(() => service(forbrug.runtime, forbrug.account.id));
  return { forbrug, app, ask };
}

it("carries an app's pace over to the key that replaces its first", async () => {
  const { forbrug, app, ask } = await connected({ used: 38_001 });
  const replacement = { integrationId: app.id, providerKey: forbrug.sim.addKey() };
  await replaceKey(forbrug.runtime, forbrug.account, replacement, forbrug.by());

  const { calls, billDkk } = (await ask(getForecast)).estimate;
  expect(calls.expected).toBe(69_622);
  expect(calls.high - calls.low).toBeGreaterThan(30_000);
  // This month has two quotas, and the months that the advice is for have one.
  expect(billDkk.expected).toBe("89.00");
  const traffic = await ask(getTraffic);
  const advice = advise(traffic, traffic.peaks);
  expect(advice.calls).toBe(69_622);
  expect(advice.options[1]).toMatchObject({ plan: "basis", billMicros: 98_620_000 });
});

it.each([
  ["a used key on the 17th", { used: 38_001 }, false],
  ["an unused key on the 17th", {}, true],
  ["a used key on the 2nd", { plan: "pro", used: 60_000, at: "2026-11-02T09:00:00Z" }, true],
])("knows whether it is too early to advise on %s", async (_, options, tooEarlyToAdvise) => {
  const { ask } = await connected(options);
  expect(await ask(getTraffic)).toMatchObject({ rough: true, tooEarlyToAdvise });
});

it("advises on an unused key after three whole days of traffic", async () => {
  const { forbrug, app, ask } = await connected({});
  for (let day = 0; day < 4; day += 1, forbrug.clock.advance(DAY_MS)) {
    expect((await ask(getTraffic)).tooEarlyToAdvise).toBe(true);
    await app.burst(5);
  }
  expect((await ask(getTraffic)).tooEarlyToAdvise).toBe(false);
});

it("draws the calls from before Forbrug over the days before it", async () => {
  const { ask } = await connected({ used: 34_000 });
  const { start, streams } = await ask(getTraffic);
  const { used } = leadCourseOf(simulate(start, streams), streams);
  expect([used[0], used[15]]).toEqual([2_000, 32_000]);
  expect(used.at(-1)).toBe((await ask(getForecast)).estimate.calls.expected);
});

it("forecasts no bucket for another account's key, which was refused", async () => {
  const { forbrug, ask } = await connected({ used: 38_001 });
  const key = forbrug.sim.moveToOtherAccount(forbrug.sim.addKey(), "pro");
  await expect(forbrug.connect({ name: "Other", key })).rejects.toThrow();
  expect((await ask(getForecast)).estimate.buckets).toHaveLength(1);
});

it("is unsure of a job while the overage from before Forbrug is unknown", async () => {
  const { forbrug, app, ask } = await connected({ used: 70_000 });
  await forbrug.setBudget(capDkk(20));
  async function job() {
    const position = await ask(getPosition);
    const [{ keyId }] = position.integrations;
    return planJob(position, { integrationId: app.id, keyId, channel: "api", calls: 5_000 });
  }
  expect(await job()).toMatchObject({ stoppedBy: null, uncertain: true });
  await forbrug.correctOverage("10");
  expect(await job()).toMatchObject({ stoppedBy: null, uncertain: false });
});
