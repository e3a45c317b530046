import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { memoryMbOf } from "@/bench/machine";
import { LIMITS } from "@/lib/simulator/plans";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { FLOODS } from "./floods";
import { memoryMbOfBoth, rig } from "./rig";

const MOST_MB = 512;
const BETWEEN_CALLS_MS = 60_000 / LIMITS.pro.minuteLimit;
const PAGES = ["/usage", "/billing", "/keys", "/alerts", "/settings"];

/** Runs `flood` beside a checkout at Pro's full rate, and an owner who goes from page to page. */
async function besideNormalUse({ forbrug, account, app }, demo, flood) {
  const [calls, tookMs, startedMs] = [[], [], performance.now()];
  let [going, pages, mostMb] = [true, 0, 0];
  async function call() {
    const sentMs = performance.now();
    const status = await app.call().then(
      (answer) => (answer.status === 200 ? 200 : answer.json.code),
      ({ code }) => code,
    );
    tookMs.push(performance.now() - sentMs);
    return { status };
  }
  const ticks = setInterval(() => {
    while (calls.length * BETWEEN_CALLS_MS < performance.now() - startedMs) calls.push(call());
    mostMb = Math.max(mostMb, memoryMbOfBoth(forbrug));
  }, BETWEEN_CALLS_MS);
  async function browse() {
    for (; going; pages += 1) {
      const path = `/dashboard${PAGES[pages % PAGES.length]}?account=${(pages % 2 ? demo : account).id}`;
      const [page] = await Promise.all([account.api.fetch(path), account.status(), sleep(500)]);
      await page.arrayBuffer();
      expect(page.status, path).toBe(200);
    }
  }

  const stop = () => ((going = false), clearInterval(ticks));
  const [outcome] = await Promise.all([flood().finally(stop), browse().finally(stop)]);
  const checkout = statuses(await Promise.all(calls));
  tookMs.sort((a, b) => a - b);
  const [medianMs, p99Ms] = [0.5, 0.99].map((at) =>
    Math.round(tookMs[Math.floor(at * tookMs.length)]),
  );
  return {
    mostMb,
    lastMb: forbrug.server.pids.map(memoryMbOf),
    checkout,
    medianMs,
    p99Ms,
    pages,
    ...outcome,
  };
}

it("200 bodies of 2 MB pass through a cache of 64 MB", async () => {
  const { sim, forbrug, app } = await rig("SQLite", { CACHE_MB: "64" });
  const body = Buffer.alloc(2e6, "a");
  sim.intercept = (_, response) => (response.end(body), true);
  const beforeMb = memoryMbOf(forbrug.server.pid);
  let mostMb = 0;
  for (let id = 0; id < 200; id += 1) {
    await app.call(`/sogne/${id}`);
    mostMb = Math.max(mostMb, memoryMbOf(forbrug.server.pid));
  }
  console.log("A cache of 64 MB", JSON.stringify({ beforeMb, mostMb }));
  // V8 collects dead buffers when there are 64 MB of them.
  expect(mostMb - beforeMb).toBeLessThan(64 + 64 + 16);
});

// One server takes them all, so each flood comes on top of what the earlier ones left in memory.
it("floods, one after another", async () => {
  const parts = await rig();
  const { sim, forbrug, account } = parts;
  const { pids } = forbrug.server;
  async function integration(name, options) {
    const { id, token } = await account.connect(name, sim.addKey());
    await account.json("PATCH", `/integrations/${id}`, options);
    return new AppClient(() => forbrug.gatewayUrl, token);
  }
  // A demo gives the pages three months of history to show.
  const demo = await account.api.json("POST", "/api/demo");
  const scene = {
    url: forbrug.gatewayUrl,
    app: await integration("Flood", { cache: true }),
    job: await integration("Import", { batch: true }),
    answer(prefix, listener) {
      sim.intercept = (request, response) =>
        request.url.startsWith(prefix) && (listener(request, response), true);
    },
  };

  for (const [name, flood] of Object.entries(FLOODS)) {
    const figures = await besideNormalUse(parts, demo, () => flood(scene));
    console.log(name, JSON.stringify(figures));
    expect.soft(Object.keys(figures.checkout), name).toEqual(["200"]);
    expect.soft(figures.mostMb, name).toBeLessThan(MOST_MB);
  }
  expect(forbrug.server.pids, "neither process was restarted").toEqual(pids);
});
