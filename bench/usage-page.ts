import { median } from "@/lib/core/numbers";
import { historyOf } from "@/lib/demo/history";
import { PROFILES } from "@/lib/demo/profiles";
import { dailyVolumes } from "@/lib/demo/volumes";
import { startSimulator } from "@/lib/simulator";
import { createStore } from "@/lib/store";
import { openDatabase } from "@/lib/store/database";
import type { AccountClient } from "@/lib/testing/api-client";
import { figure, printTable } from "./figures";
import { startForbrug, startPinned, type Defer } from "./forbrug";
import type { Schedule } from "./gateway";

const WARM_UP_LOADS = 30;
const LOADS_A_ROUND = 50;

const PATHS: Record<string, (accountId: string) => string> = {
  "Usage page": () => "/dashboard/usage",
  "Usage JSON": (id) => `/api/accounts/${id}/usage`,
  "Status JSON": (id) => `/api/accounts/${id}/status`,
};

/** Each history has a database of its own, or a scan of a whole table would slow both alike. */
async function accountWithHistory(days: number, defer: Defer): Promise<AccountClient> {
  const provider = await startSimulator({ plan: "basis" });
  defer(() => provider.close());
  const { forbrug, account } = await startForbrug(provider.url, defer);
  for (const { name } of PROFILES) await account.connect(name.en, provider.addKey());
  await forbrug.server.stop();

  const db = await openDatabase(forbrug);
  const store = createStore(db);
  const keys = await store.integrations.connectedKeys(account.id);
  const sources = PROFILES.flatMap((profile, index) => {
    const key = keys[index];
    return key ? [{ integrationId: key.integrationId, keyId: key.keyId, profile }] : [];
  });
  // The key checks have written today's rows, so the made-up past ends yesterday.
  const nowMs = new Date().setUTCHours(0, 0, 0, -1);
  const history = historyOf(dailyVolumes(sources, { days, nowMs }), "basis", nowMs);
  await store.demo.writeHistory(account.id, history);
  await db.close();

  await startPinned(forbrug);
  const { calls } = (await account.usage()).total;
  const rows = history.tally.days.size;
  console.log(`${days} days: ${figure(rows)} usage rows, ${figure(calls)} calls on the page`);
  return account;
}

async function timeMs({ api }: AccountClient, path: string): Promise<number> {
  const startedMs = performance.now();
  const reply = await api.fetch(path);
  await reply.arrayBuffer();
  if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}.`);
  return performance.now() - startedMs;
}

export async function benchUsagePage({ rounds }: Schedule, defer: Defer) {
  const short = await accountWithHistory(30, defer);
  const long = await accountWithHistory(730, defer);

  const rows = [];
  for (const [name, pathOf] of Object.entries(PATHS)) {
    const shortMs = [];
    const longMs = [];
    for (let loads = 0; loads < WARM_UP_LOADS + rounds * LOADS_A_ROUND; loads++) {
      shortMs.push(await timeMs(short, pathOf(short.id)));
      longMs.push(await timeMs(long, pathOf(long.id)));
    }
    const month = median(shortMs.slice(WARM_UP_LOADS));
    const years = median(longMs.slice(WARM_UP_LOADS));
    rows.push({
      Request: name,
      "30 days, ms": figure(month, 1),
      "Two years, ms": figure(years, 1),
      Ratio: figure(years / month, 2),
    });
  }
  printTable(rows);
}
