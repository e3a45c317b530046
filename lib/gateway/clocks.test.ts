import { expect, it } from "vitest";
import { statuses } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";

const HOUR_MS = 3_600_000;
const usedIn = async (forbrug, month) => (await forbrug.status(month)).buckets[0].used;

it("waits for the provider's month when our clock is five seconds fast", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-10-31T23:59:50Z" });
  const app = await forbrug.connect({ used: 60_000 });
  await forbrug.setBudget({ mode: "stop_at_quota" });
  forbrug.clock.skewMs = 5_000;
  forbrug.clock.set("2026-10-31T23:59:55Z");

  const answers = [];
  for (let call = 0; call < 125; call += 1) {
    answers.push(await app.call());
    if (call < 124) forbrug.clock.advance(40);
  }
  expect(statuses(answers)).toEqual({ 200: 1, 429: 124 });
  expect(forbrug.sim.overageDkk()).toBe(0.001);

  forbrug.clock.advance(40);
  expect((await app.call()).status).toBe(200);
  expect((await forbrug.status("2026-10")).overageDkk).toBe("0.001");
  expect(await usedIn(forbrug)).toBe(1);
  expect((await forbrug.usage({ month: "2026-10" })).total.calls).toBe(2);
  expect((await forbrug.usage({ month: "2026-11" })).total.calls).toBe(1);
});

it("spends no more calls to find the provider's month when our clock is ten minutes fast", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-10-31T23:50:00Z" });
  const app = await forbrug.connect({ used: 60_000 });
  await forbrug.setBudget({ mode: "stop_at_quota" });
  forbrug.clock.skewMs = 600_000;
  const answers = [];
  for (let minute = 0; minute <= 10; minute += 1) {
    answers.push((await app.call()).status);
    forbrug.clock.advance(60_000);
  }
  expect(answers).toEqual([200, ...Array(9).fill(429), 200]);
});

it.each([5_000, -5_000])("bills each call in the provider's month, %i ms off", async (skewMs) => {
  const forbrug = await install({ plan: "basis", at: "2026-10-31T23:59:40Z" });
  const app = await forbrug.connect({ used: 100 });
  forbrug.clock.skewMs = skewMs;
  for (let second = 0; second < 40; second += 1) {
    expect((await app.call()).status).toBe(200);
    forbrug.clock.advance(1_000);
  }
  expect([await usedIn(forbrug, "2026-10"), await usedIn(forbrug)]).toEqual([120, 20]);
  expect((await forbrug.usage({ month: "2026-11" })).total.calls).toBe(20);
});

it("lets a batch job go on after a clock that was an hour fast is put right", async () => {
  const forbrug = await install({ plan: "basis" });
  const job = await forbrug.connect({ name: "Import" });
  await forbrug.configure(job, { batch: true });
  forbrug.clock.skewMs = HOUR_MS;
  await job.call();
  forbrug.clock.skewMs = 0;

  for (let minute = 0; minute < 2; minute += 1) {
    forbrug.clock.advance(60_000);
    expect(statuses(await job.burst(1_000))).toEqual({ 200: 1_000 });
  }
  expect((await forbrug.status()).buckets).toMatchObject([{ used: 2_002, minuteRemaining: 700 }]);
});
