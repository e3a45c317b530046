import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { cpuMsOf } from "@/bench/machine";
import { sum } from "@/lib/core/numbers";
import { addDays, addMonths, dayOf, monthOf } from "@/lib/core/periods";
import { historyOf } from "@/lib/demo/history";
import { CHECKOUT } from "@/lib/demo/profiles";
import { dailyVolumes } from "@/lib/demo/volumes";
import { createStore } from "@/lib/store";
import { openDatabase } from "@/lib/store/database";
import { ApiClient } from "@/lib/testing/api-client";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { memoryMbOfBoth, rig } from "./rig";

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));
const report = (figures) => console.log(expect.getState().currentTestName, JSON.stringify(figures));

/** Makes one call after another while `work` runs. All must be served. */
async function beside(app, work) {
  let [going, slowestMs] = [true, 0];
  const done = work().finally(() => (going = false));
  while (going) {
    const startedMs = performance.now();
    expect((await app.call()).status).toBe(200);
    slowestMs = Math.max(slowestMs, Math.round(performance.now() - startedMs));
    await sleep(2);
  }
  return { result: await done, slowestMs };
}

it.each(["gatewayUrl", "url"])("50 wrong passwords at once, beside calls by %s", async (url) => {
  const { sim, forbrug, appAt } = await rig();
  await forbrug.server.stop();
  await forbrug.start({ DANADRESSE_API_URL: sim.url.replace("127.0.0.1", "localhost") });
  // Each call then needs a new connection, and so a look-up of the name on scrypt's thread pool.
  sim.intercept = (_, response) => void response.setHeader("connection", "close");
  const stranger = new ApiClient(forbrug.url);
  const { csrfToken } = await stranger.json("GET", "/api/auth/csrf");
  const guess = (at) =>
    stranger.fetch("/api/auth/callback/credentials", {
      method: "POST",
      body: new URLSearchParams({ csrfToken, email: `${at}@x.dk`, password: "no", json: "true" }),
    });

  const { result, slowestMs } = await beside(appAt(forbrug[url]), () => times(50, guess));
  report({ slowestMs, ...statuses(result) });
  expect(Object.keys(statuses(result))).toEqual(["401", "429"]);
  const refused = result.find(({ status }) => status === 429);
  expect(refused.headers.get("retry-after")).toBe("5");
  expect(await refused.text()).toContain("error=sign_in_busy");
});

it("40 of each large read at once, by a read-only token, with a 256 MB heap", async () => {
  const { sim, forbrug, account, app, folder } = await rig("SQLite", {
    NODE_OPTIONS: "--max-old-space-size=256",
  });
  for (let at = 1; at < 50; at += 1) await account.connect(`App ${at}`, sim.addKey());
  const { api } = await account.asScript();
  await forbrug.server.stop();
  const db = await openDatabase({ dataDir: folder }, "maintenance");
  const store = createStore(db);
  const keys = await store.integrations.connectedKeys(account.id);
  const sources = keys.map((key) => ({ ...key, profile: CHECKOUT }));
  const nowMs = new Date().setUTCHours(0, 0, 0, -1);
  const volumes = dailyVolumes(sources, { days: 730, nowMs });
  await store.demo.writeHistory(account.id, historyOf(volumes, "enterprise", nowMs));
  await db.close();
  await forbrug.start();

  const { pids } = forbrug.server;
  const daysAgo = (days) => addDays(dayOf(nowMs), -days);
  const read = (path, init) => api.fetch(`/api/accounts/${account.id}/${path}`, init);
  async function flood(path, init) {
    const { result, slowestMs } = await beside(app, () =>
      times(40, async (at) => {
        const reply = await read(path(at), init);
        return { status: reply.status, headers: reply.headers, text: await reply.text() };
      }),
    );
    const memoryMb = memoryMbOfBoth(forbrug);
    report({ path: path(0), slowestMs, memoryMb, ...statuses(result) });
    const refused = result.filter(({ status }) => status !== 200);
    for (const { status, headers } of refused)
      expect([status, headers.get("retry-after")]).toEqual([429, "5"]);
    expect(forbrug.server.pids).toEqual(pids);
    return result.filter(({ status }) => status === 200);
  }

  const csv = `usage.csv?from=${daysAgo(729)}&to=${daysAgo(0)}`;
  const exported = await flood(() => csv);
  expect(exported.length).toBeLessThan(10);
  expect(exported[0].text.trim().split("\n")).toHaveLength(1 + 730 * 50);

  // Clients that leave, or ask only for the headers, give their places back.
  for (let round = 0; round < 5; round += 1) {
    expect((await read(csv, { method: "HEAD" })).status).toBe(200);
    const leave = async () => {
      const reply = await read(csv);
      await reply.body.cancel();
      return reply.status;
    };
    await expect.poll(leave, { timeout: 5_000 }).toBe(200);
  }

  const month = addMonths(monthOf(nowMs), -1);
  const body = JSON.stringify({ plan: "basis", budget: { mode: "none" }, month });
  expect(await flood((at) => `usage?from=${daysAgo(3_650 - at)}`)).not.toEqual([]);
  expect(await flood((at) => `savings?from=${daysAgo(3_650 - at)}`)).not.toEqual([]);
  expect(await flood(() => "simulation", { method: "POST", body })).not.toEqual([]);
});

it("200 calls a second over 200 accounts", async () => {
  const { sim, forbrug, account } = await rig();
  const apps = [];
  for (let at = 0; at < 200; at += 1) {
    const shop = await account.api.createAccount(`Shop ${at}`);
    const { token } = await shop.connect("Checkout", sim.addKey());
    apps.push(new AppClient(() => forbrug.gatewayUrl, token));
  }

  /** The CPU of each process, in milliseconds for each second. */
  async function cpuOver(accounts, seconds) {
    const { pids } = forbrug.server;
    const [before, startedMs, calls] = [pids.map(cpuMsOf), performance.now(), []];
    for (let at = 0; at < 200 * seconds; at += 1) {
      await sleep(Math.max(0, startedMs + at * 5 - performance.now()));
      calls.push(apps[at % accounts].call());
    }
    expect(statuses(await Promise.all(calls))).toEqual({ 200: calls.length });
    return pids.map((pid, at) => Math.round((cpuMsOf(pid) - before[at]) / seconds));
  }

  await cpuOver(200, 5);
  // A whole minute, so that it holds one run of the job that watches traffic.
  const many = await cpuOver(200, 60);
  const one = await cpuOver(1, 15);
  report({ one, many });
  expect(sum(many) / sum(one)).toBeLessThanOrEqual(1.5);
});

it("a demo is opened, jumped and deleted beside calls", async () => {
  const { account, app } = await rig();
  const { api } = account;
  await app.burst(500, 1);
  const idle = await beside(app, () => sleep(1_000));
  const opened = await beside(app, () => api.json("POST", "/api/demo", {}));
  const path = `/api/accounts/${opened.result.id}/demo`;
  const jumped = await beside(app, async () => {
    for (const scenario of ["overage", "grace", "normal"])
      await api.json("PUT", path, { scenario });
  });
  const deleted = await beside(app, () => api.json("DELETE", path));
  const runs = Object.entries({ idle, opened, jumped, deleted });
  report(Object.fromEntries(runs.map(([name, { slowestMs }]) => [`${name}Ms`, slowestMs])));
});
