import fc from "fast-check";
import { expect, it } from "vitest";
import { LIMITS } from "@/lib/simulator";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";
import { answerOnce, holdNext, usageHeaders } from "@/lib/testing/intercept";

const ODD_REPLIES = [
  [200, usageHeaders(2_000, 1_999)],
  [200, usageHeaders(100, 0)],
  [200, usageHeaders(2_500_000, 5)],
  [200, usageHeaders(60_000, 0, "2026-11-15T12:30:00Z")],
  [200, { ...usageHeaders(60_000, 0), age: 5 }],
  [429, usageHeaders(100, 0, "2026-11-15T12:30:00Z")],
  [429, usageHeaders(60_000, 0)],
];

const app = fc.nat(1);
const event = (name, fields = {}) => fc.record({ name: fc.constant(name), ...fields });
const step = fc.oneof(
  event("cap", { milli: fc.nat(200) }),
  event("share", { app, percent: fc.constantFrom(0, 25, 50, 100) }),
  event("foreignKey", { plan: fc.constantFrom("hobby", "enterprise") }),
  event("oddReply", { app, reply: fc.constantFrom(...ODD_REPLIES) }),
  event("oddReply", { app, reply: fc.constantFrom(...ODD_REPLIES) }),
  event("lateReplies", { app }),
  event("upgrade"),
  event("planAndBack", { plan: fc.constantFrom("hobby", "basis", "pro", "enterprise") }),
  event("priceAndBack", { correctBetween: fc.boolean() }),
  event("unseenCalls", { app, calls: fc.integer({ min: 1, max: 30 }), reveal: fc.boolean() }),
  event("clockStep", { ms: fc.constantFrom(-3_600_000, -5_000, 0, 5_000, 3_600_000) }),
  event("lag", { ms: fc.constantFrom(0, 2_000) }),
);

/** Two apps near the end of their quotas, and what the provider's own books say of them. */
async function shop() {
  const forbrug = await install({ plan: "basis" });
  const apps = [
    await forbrug.connect({ used: 59_960 }),
    await forbrug.connect({ name: "Import", used: 59_900 }),
  ];
  const replica = await forbrug.startReplica();
  const world = { quota: 60_000, capMilli: 100, percents: [100, 100], unseen: [0, 0] };
  await forbrug.setBudget(capDkk(0.1));
  const left = (index) => world.quota - forbrug.sim.used(apps[index].key);
  const billMilli = () => Math.round(forbrug.sim.overageDkk() * 1_000);
  /** An app's calls past its quota. */
  const ownMilli = (index) => Math.max(0, -left(index)) - world.unseen[index];
  const shareMilli = (index) =>
    world.percents[index] === 100 ? Infinity : (world.capMilli * world.percents[index]) / 100;
  const fits = (index) =>
    left(index) > 0 || (billMilli() < world.capMilli && ownMilli(index) + 1 <= shareMilli(index));
  return { ...forbrug, forbrug, apps, replica, world, left, billMilli, ownMilli, shareMilli, fits };
}

const EVENTS = {
  cap: ({ forbrug, world }, { milli }) =>
    forbrug.setBudget(capDkk((world.capMilli = milli) / 1_000)),

  share: ({ forbrug, apps, world }, { app, percent }) =>
    forbrug.configure(apps[app], { capSharePercent: (world.percents[app] = percent) }),

  async foreignKey({ forbrug, sim }, { plan }) {
    const key = sim.moveToOtherAccount(sim.addKey(), plan);
    await expect(forbrug.connect({ name: "Other", key })).rejects.toMatchObject({ status: 409 });
  },

  /** The provider bills the call, and something on the way replaces its reply. */
  async oddReply({ sim, apps, fits }, { app, reply: [status, headers] }) {
    if (!fits(app)) return;
    if (status === 200) sim.setUsed(apps[app].key, sim.used(apps[app].key) + 1);
    await Promise.all([answerOnce(sim, status, headers), apps[app].call()]);
  },

  /** Two replies are held up while other calls are made, and while the plan may change. */
  async lateReplies({ sim, apps, fits, left, world, held }, { app }) {
    for (let reply = 0; reply < 2 && fits(app); reply += 1) {
      sim.setUsed(apps[app].key, sim.used(apps[app].key) + 1);
      const headers = usageHeaders(world.quota, Math.max(0, left(app)));
      const [holding, call] = [holdNext(sim), apps[app].call()];
      const response = await holding;
      held.push(() => Promise.all([response.writeHead(200, headers).end(), call]));
    }
  },

  async upgrade({ forbrug, sim, world, apps }) {
    if (world.quota === LIMITS.pro.apiQuota) return;
    sim.setPlan("pro");
    Object.assign(world, { quota: LIMITS.pro.apiQuota, unseen: [0, 0] });
    sim.setRefreshMs(0);
    await forbrug.checkAgain();
    for (const { key } of apps) sim.setUsed(key, world.quota - 60);
    for (const each of apps) await each.burst(2, 1);
  },

  async planAndBack({ forbrug }, { plan }) {
    const before = await forbrug.status();
    await forbrug.correctTerms({ plan });
    await forbrug.correctTerms({ plan: before.plan });
    expect((await forbrug.status()).overageDkk).toBe(before.overageDkk);
  },

  async priceAndBack({ forbrug, sim }, { correctBetween }) {
    await forbrug.correctTerms({ apiPriceDkk: "0.004" });
    if (correctBetween) await forbrug.correctOverage(sim.overageDkk().toFixed(3));
    await forbrug.correctTerms({ apiPriceDkk: "0.001" });
  },

  /** Calls that bypass Forbrug past the quota, which the owner then enters from the provider's page. */
  async unseenCalls({ forbrug, sim, apps, left, world }, { app, calls, reveal }) {
    if (left(app) > 0) return;
    sim.setUsed(apps[app].key, sim.used(apps[app].key) + calls);
    world.unseen[app] += calls;
    await forbrug.correctOverage(sim.overageDkk().toFixed(3));
    sim.setCap({ mode: "stop_at_quota" });
    if (reveal) await apps[app].call();
    sim.setCap({ mode: "none" });
  },

  clockStep: ({ clock }, { ms }) => (clock.skewMs = ms),
  lag: ({ sim }, { ms }) => sim.setRefreshMs(ms),
};

async function play(steps) {
  const state = { ...(await shop()), held: [] };
  const { forbrug, apps, replica, world, billMilli, ownMilli, shareMilli, fits, held } = state;
  const twins = apps.map(({ token }) => new AppClient(() => replica.url, token));

  for (const [{ name, ...details }, calls, pauseMs] of steps) {
    const late = held.splice(0);
    forbrug.clock.advance(pauseMs);
    await EVENTS[name](state, details);
    const before = { bill: billMilli(), own: apps.map((_, index) => ownMilli(index)) };
    await Promise.all([...apps, ...twins].map((each) => each.burst(calls, 3)));
    for (const release of late) await release();

    // Only a key check, which no cap stops, takes the provider's bill past the cap.
    expect(billMilli()).toBeLessThanOrEqual(Math.max(world.capMilli, before.bill));
    await replica.runtime.gateway.flush(forbrug.account.id);
    expect((await forbrug.status()).overageDkk).toBe((billMilli() / 1_000).toFixed(3));

    for (const [index, each] of apps.entries()) {
      expect(ownMilli(index)).toBeLessThanOrEqual(Math.max(shareMilli(index), before.own[index]));
      // Nothing stops a call that is inside its quota, or that fits the cap and its share.
      const expected = fits(index) ? 200 : 429;
      expect(statuses([await each.call()])).toEqual({ [expected]: 1 });
    }
  }
  for (const release of held) await release();
}

const turn = fc.tuple(step, fc.nat(12), fc.constantFrom(500, 3_000, 61_000, 130_000));
const stories = fc.sample(fc.array(turn, { minLength: 14, maxLength: 20 }), {
  seed: 8100,
  numRuns: 16,
});

it.for(stories)("holds the provider's own bill to the cap through ordinary life (%#)", (steps) =>
  play(steps),
);
