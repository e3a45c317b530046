import { expect, it } from "vitest";
import { sum } from "@/lib/core/numbers";
import { getUsage } from "@/lib/services/usage/get-usage";
import { statuses } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";

/** Eight integrations in overage, with 80 calls in flight that only the journal holds. */
async function journaled(triesLeft = 5) {
  const forbrug = await install({ plan: "basis" });
  const { runtime, sim, db } = forbrug;
  const apps = [];
  for (let app = 0; app < 8; app += 1)
    apps.push(await forbrug.connect({ name: `App ${app}`, used: 60_000 }));
  await forbrug.setBudget(capDkk(0.5));
  await Promise.all(apps.map((app) => app.call()));
  await forbrug.written();

  const held = [];
  sim.intercept = (_, response) => held.push(response) > 0;
  const request = ({ token }, index) => ({
    method: "GET",
    target: `/adresser?q=${index}`,
    headers: { "x-api-key": token, "cache-control": "no-store" },
    body: null,
    gone: false,
  });
  const calls = Array.from({ length: 80 }, (_, index) =>
    runtime.gateway.handle(request(apps[index % 8], index)),
  );
  await expect.poll(() => held.length).toBe(80);
  sim.intercept = undefined;
  const answer = () => Promise.all([...held.map((response) => response.end()), ...calls]);
  if ((await db.read.journalEntry.count()) > 0) return { forbrug, apps, answer };

  // On a busy machine the ledger's timed flush can empty the journal before it is seen.
  await answer();
  expect(triesLeft, "The calls never stayed in the journal").toBeGreaterThan(1);
  return journaled(triesLeft - 1);
}

it("shows the journal's calls once a process starts, as after a crash", async () => {
  const { forbrug, answer } = await journaled();
  const { runtime } = await forbrug.startReplica();
  expect((await getUsage(runtime, forbrug.account.id)).total.calls).toBe(16 + 80);

  await answer();
  expect((await forbrug.usage()).total.calls).toBe(16 + 80);
  expect((await forbrug.status()).overageDkk).toBe("0.088");
  expect(await forbrug.db.read.counter.count({ where: { inFlight: { not: 0 } } })).toBe(0);
});

it("counts them as made before a correction", async () => {
  const { forbrug, answer } = await journaled();
  await forbrug.correctOverage("0.10");
  await answer();
  expect((await forbrug.status()).overageDkk).toBe("0.100");
});

it("keeps the cap exact while many integrations call at once", async () => {
  const { forbrug, apps, answer } = await journaled();
  const answers = await Promise.all(apps.map((app) => app.burst(100, 10)));
  await answer();

  expect(statuses(answers.flat())).toEqual({ 200: 412, 429: 388 });
  const { buckets, overageDkk } = await forbrug.status();
  expect([sum(buckets.map(({ used }) => used - 60_000)), overageDkk]).toEqual([500, "0.500"]);
  expect(await forbrug.db.read.journalEntry.count()).toBe(0);
});

it("folds its own journal into each integration's rows", async () => {
  const { forbrug, answer } = await journaled();
  await answer();
  await forbrug.written();

  const { counter, usageDay, journalEntry } = forbrug.db.read;
  const counters = await counter.findMany();
  expect(counters.map(({ calls, inFlight }) => [Number(calls), inFlight])).toEqual(
    Array(8).fill([12, 0]),
  );
  const days = await usageDay.findMany({ where: { endpoint: "adresser" } });
  expect(days.map(({ calls }) => Number(calls))).toEqual(Array(8).fill(10));
  expect(await journalEntry.count()).toBe(0);
});
