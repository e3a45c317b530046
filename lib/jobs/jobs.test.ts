import { expect, it, vi } from "vitest";
import { DAY_MS, minuteOf } from "@/lib/core/periods";
import { monthAlerts } from "@/lib/core/health/month-alerts";
import { createStore } from "@/lib/store";
import { alerting } from "@/lib/testing/alerts";
import { capDkk, install } from "@/lib/testing/install";
import { createJobs, PRUNE } from "./index";
import { runJob } from "./schedule";
import { watchLedgers } from "./watch-ledgers";

it.each([
  ["a level", "basis", 47_980, {}, "quota.threshold"],
  ["the quota", "basis", 59_980, {}, "quota.overage"],
  ["the end of grace", "hobby", 2_380, {}, "calls.stopped"],
  ["a cap", "basis", 59_995, { cap: 0.025 }, "cap.threshold"],
  ["a share", "basis", 59_995, { cap: 1, capSharePercent: 2 }, "limit.share"],
  ["an own limit", "basis", 1, { monthlyLimit: 30 }, "limit.reached"],
])("the watcher tells of %s after the very call", async (_, plan, used, limits, type) => {
  const forbrug = await alerting({ plan });
  const app = await forbrug.connect({ used });
  const watcher = watchLedgers();
  await runJob(forbrug.runtime, watcher);
  const { cap, ...options } = limits;
  if (cap) await forbrug.setBudget(capDkk(cap));
  await forbrug.configure(app, options);

  let told;
  for (let call = 0; call < 32; call += 1) {
    await app.call();
    const due = monthAlerts(await forbrug.status(), [80]).map(({ occasion }) => occasion);
    await runJob(forbrug.runtime, watcher);
    told = await forbrug.db.read.alert.findMany();
    const covered = told.flatMap(({ occasion, facts }) => [
      occasion,
      ...(JSON.parse(facts).covers ?? []),
    ]);
    expect(covered).toEqual(expect.arrayContaining(due));
  }
  expect(told.map((alert) => alert.type)).toContain(type);
});

it("the watcher passes over calls far from any alert, but not a flagged key or outside calls", async () => {
  const forbrug = await alerting({ plan: "basis" });
  const app = await forbrug.connect();
  const watcher = watchLedgers();
  const looks = vi.spyOn(forbrug.runtime.store.ledger, "read");
  async function alertsAfterCall() {
    await app.call();
    await forbrug.written();
    await runJob(forbrug.runtime, watcher);
    return (await forbrug.db.read.alert.findMany()).map(({ type }) => type).sort();
  }
  for (let call = 0; call < 5; call += 1) await alertsAfterCall();
  expect(looks).toHaveBeenCalledOnce();

  forbrug.sim.setKeyStatus(app.key, "flagged");
  expect(await alertsAfterCall()).toEqual(["key.flagged"]);
  forbrug.sim.setUsed(app.key, 50_000);
  expect(await alertsAfterCall()).toEqual(["key.flagged", "quota.threshold"]);
});

async function withMinutes(ids: string[], minutes: number) {
  const forbrug = await install();
  const now = forbrug.clock.now();
  const create = Array.from({ length: minutes }, (_, ago) => ({
    minute: minuteOf(now) - ago,
    ...{ integrationId: "app", calls: 1, errors: 0, refused: 0 },
  }));
  for (const id of ids) {
    const data = { id, name: id, createdAt: new Date(now), usageMinutes: { create } };
    await forbrug.db.write((tx) => tx.account.create({ data }));
  }
  return forbrug;
}

it.each(["watch", "keys", "traffic", "forecast"])(
  "the job %s goes on after an account that throws",
  async (name) => {
    const { runtime } = await withMinutes(["a", "b", "c"], 1);
    const [book, traffic] = [
      vi.spyOn(runtime.store.ledger, "read"),
      vi.spyOn(runtime.store.demand, "days"),
    ];
    const read = (name === "traffic" ? traffic : book).mockRejectedValue(new Error("Damaged"));
    await runJob(
      runtime,
      createJobs().find((job) => job.name === name),
    );
    expect(read.mock.calls.map(([id]) => id)).toEqual(expect.arrayContaining(["a", "b", "c"]));
  },
);

it("prunes more minutes than one transaction takes, and keeps the last three days'", async () => {
  const { runtime, clock, db } = await withMinutes(["a", "b"], 300);
  clock.advance(3 * DAY_MS);
  await runJob(runtime, PRUNE);
  expect(await db.read.usageMinute.count()).toBe(2);
});

it("jobs with nothing to do write nothing", async () => {
  const { runtime, db } = await install();
  const writes = [vi.spyOn(db, "write"), vi.spyOn(db, "writeSql")];
  for (const job of createJobs()) await job.run({ ...runtime, store: createStore(db) });
  for (const write of writes) expect(write).not.toHaveBeenCalled();
});
