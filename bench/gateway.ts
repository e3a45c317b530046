import { setTimeout as sleep } from "node:timers/promises";
import { median } from "@/lib/core/numbers";
import { figure, printTable, spread } from "./figures";
import type { Defer } from "./forbrug";
import { load, type Load, type Target } from "./load";
import { PROXIES, type Proxy } from "./proxies";
import { startUpstream, type Upstream } from "./upstream";

const BUSY_CONNECTIONS = 64;
/** wrk leaves with requests in flight. They must land before the counts are compared. */
const SETTLE_MS = 1000;

export interface Schedule {
  rounds: number;
  seconds: number;
}

interface Entry {
  target: Target;
  proxy?: Proxy;
  busy: Load[];
  alone: Load[];
}

async function measure(entry: Entry, seconds: number) {
  entry.alone.push(await load(entry.target, 1, seconds));
  entry.busy.push(await load(entry.target, BUSY_CONNECTIONS, seconds));
  await sleep(SETTLE_MS);
}

/** One round, after which the proxy's count must have kept up with the upstream's. */
async function measureAndCount(entry: Entry, seconds: number, upstream: Upstream) {
  const counts = async () => ({
    received: await upstream.received(),
    counted: await entry.proxy?.counted?.(),
  });
  const before = await counts();
  await measure(entry, seconds);
  const after = await counts();
  if (after.counted === undefined || before.counted === undefined) return;

  const received = after.received - before.received;
  const counted = after.counted - before.counted;
  console.log(
    `  ${entry.target.name}: counted ${figure(counted)}, upstream received ${figure(received)}`,
  );
  // A call that wrk abandons as it leaves may be counted without having arrived.
  if (!(counted >= received && counted <= received + BUSY_CONNECTIONS + 1)) {
    throw new Error(`${entry.target.name} miscounted.`);
  }
}

function report(entries: Entry[], direct: Entry) {
  const typical = (loads: Load[], field: keyof Load) => median(loads.map((run) => run[field]));
  const addedMs = (entry: Entry, field: keyof Load) =>
    entry === direct ? "" : figure(typical(entry.alone, field) - typical(direct.alone, field), 2);
  printTable(
    entries.map((entry) => ({
      Through: entry.target.name,
      "Requests a second": figure(typical(entry.busy, "perSecond")),
      Spread: spread(entry.busy.map((run) => run.perSecond)),
      "Of direct": `${figure((100 * typical(entry.busy, "perSecond")) / typical(direct.busy, "perSecond"), 1)} %`,
      "Added p50, ms": addedMs(entry, "p50Ms"),
      "Added p99, ms": addedMs(entry, "p99Ms"),
    })),
  );
}

export async function benchGateway({ rounds, seconds }: Schedule, defer: Defer) {
  const upstream = await startUpstream();
  defer(() => upstream.stop());
  const direct: Entry = {
    target: { name: "Direct", url: upstream.url, token: "none" },
    busy: [],
    alone: [],
  };
  const entries = [direct];
  for (const start of PROXIES) {
    const proxy = await start(upstream.url, defer);
    entries.push(...proxy.targets.map((target) => ({ target, proxy, busy: [], alone: [] })));
  }

  console.log("Warming up");
  for (const { target } of entries) await load(target, BUSY_CONNECTIONS, seconds);
  await sleep(SETTLE_MS);
  // Taking turns within each round spreads a slow spell of the machine over all of them.
  for (let round = 1; round <= rounds; round++) {
    console.log(`Round ${round} of ${rounds}`);
    for (const entry of entries) await measureAndCount(entry, seconds, upstream);
  }
  report(entries, direct);
}
