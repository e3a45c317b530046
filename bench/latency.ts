import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import { MINUTE_MS } from "@/lib/core/periods";
import { PLANS } from "@/lib/core/billing/plans";
import { AccountClient } from "@/lib/testing/api-client";
import { figure, printTable } from "./figures";
import type { Defer } from "./forbrug";
import { KEPT_DAYS, READS, startWithHistory, timeMs } from "./history";
import type { Schedule } from "./rounds";
import { startUpstream } from "./upstream";

const PRO_GAP_MS = MINUTE_MS / PLANS.pro.minuteLimit;

/** Sends on schedule whether or not replies have come, so a stall shows in every call that meets it. */
async function atProRate(url: string, token: string, seconds: number): Promise<number[]> {
  const beganMs = performance.now();
  const times: Promise<number>[] = [];
  async function call() {
    const sentMs = performance.now();
    const { statusCode, body } = await request(`${url}/autocomplete?q=${randomUUID()}`, {
      headers: { "x-api-key": token },
    });
    await body.dump();
    if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}.`);
    return performance.now() - sentMs;
  }
  for (let dueMs = 0; dueMs < seconds * 1000; dueMs += PRO_GAP_MS) {
    await sleep(Math.max(0, beganMs + dueMs - performance.now()));
    times.push(call());
  }
  return Promise.all(times);
}

const POLLED = ["usage", "status", "review"].map((path) => ({ path }));

/** Someone who opens a page or an export every second, with the usage page polling meanwhile. */
async function browse(account: AccountClient, seconds: number, round: number) {
  const visits = READS.filter(({ path }) =>
    /^\/dashboard\/(usage$|billing$|keys$|activity)|\.csv/.test(path),
  );
  for (let second = 0; second < seconds; second += 1) {
    // Each round goes on from the last, or a short one would never reach the later visits.
    const reads = [visits[(round * seconds + second) % visits.length], ...POLLED];
    await Promise.all([sleep(1000), ...reads.map(async (read) => read && timeMs(account, read))]);
  }
}

export async function benchLatency({ rounds, seconds }: Schedule, defer: Defer) {
  const upstream = await startUpstream();
  defer(() => upstream.stop());
  const [small, large] = [
    await startWithHistory(upstream.url, defer, 3, KEPT_DAYS),
    await startWithHistory(upstream.url, defer, 50, 10 * KEPT_DAYS),
  ];
  const through = (
    name: string,
    { forbrug, tokens, account }: typeof small,
    browsing = false,
    url = forbrug.gatewayUrl,
  ) => ({
    name,
    times: [] as number[],
    run: (round: number) =>
      Promise.all([
        atProRate(url, tokens[0] ?? "", seconds),
        browsing && browse(account, seconds, round),
      ]),
  });
  const idle = through("Gateway port, while 50 apps' dashboard is idle", large);
  const inUse = through("Gateway port, while 50 apps' dashboard is in use", large, true);
  const cases = [
    through("Direct", small, false, upstream.url),
    through("Gateway port", small),
    through("Next.js route", small, false, small.forbrug.url),
    through("Gateway port, while 3 apps' dashboard is in use", small, true),
    idle,
    inUse,
  ];
  // Round 0 warms up.
  for (let round = 0; round <= rounds; round += 1) {
    for (const { run, times } of cases)
      times.push(...(await run(round))[0].filter(() => round > 0));
  }

  const at = (times: number[] = [], share: number) =>
    times.toSorted((a, b) => a - b)[Math.floor(share * times.length)] ?? 0;
  const added = (times: number[], share: number) =>
    figure(at(times, share) - at(cases[0]?.times, share), 1);
  printTable(
    cases.slice(1).map(({ name, times }) => ({
      Through: name,
      "Added p50, ms": added(times, 0.5),
      "Added p99, ms": added(times, 0.99),
    })),
  );
  const [idleMs, inUseMs] = [at(idle.times, 0.99), at(inUse.times, 0.99)];
  console.log(
    `With 50 apps at ${figure(PLANS.pro.minuteLimit)} calls a minute, p99 is ${figure(inUseMs, 1)} ms ` +
      `with the dashboard in use and ${figure(idleMs, 1)} ms with it idle: ${figure(inUseMs / idleMs, 2)}×.`,
  );
}
