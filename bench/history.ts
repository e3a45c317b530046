import { addMonths, monthOf } from "@/lib/core/periods";
import { historyOf } from "@/lib/demo/history";
import { CHECKOUT, PROFILES } from "@/lib/demo/profiles";
import { dailyVolumes } from "@/lib/demo/volumes";
import { createStore } from "@/lib/store";
import { openDatabase } from "@/lib/store/database";
import { AccountClient } from "@/lib/testing/api-client";
import { startForbrug, startPinned, type Defer } from "./forbrug";

/** Each history has a database of its own, or a scan of a whole table would slow all alike. */
export async function startWithHistory(
  upstreamUrl: string,
  defer: Defer,
  integrations: number,
  days: number,
) {
  const started = await startForbrug(upstreamUrl, defer, integrations);
  const { forbrug, account } = started;
  await forbrug.server.stop();

  const db = await openDatabase(forbrug, "maintenance");
  const store = createStore(db);
  const sources = (await store.integrations.connectedKeys(account.id)).map(
    ({ integrationId, keyId }, index) => ({
      integrationId,
      keyId,
      profile: PROFILES[index % PROFILES.length] ?? CHECKOUT,
    }),
  );
  // The key checks have written today's rows, so the made-up past ends yesterday.
  const nowMs = new Date().setUTCHours(0, 0, 0, -1);
  const history = historyOf(dailyVolumes(sources, { days, nowMs }), "enterprise", nowMs);
  await store.demo.writeHistory(account.id, history);
  await db.close();
  await startPinned(forbrug);
  return started;
}

const lastMonth = addMonths(monthOf(Date.now()), -1);
const simulation = { plan: "basis", budget: { mode: "cap_dkk", capDkk: "50" }, month: lastMonth };

/** Every page, and all that can be read from an account. */
export const READS: { path: string; body?: object }[] = [
  ...["usage", "billing", "billing/statement", "keys", "alerts", "settings", "settings/access"].map(
    (page) => ({ path: `/dashboard/${page}` }),
  ),
  ...[
    "usage",
    "status",
    "forecast",
    "savings",
    "traffic",
    "position",
    "budget",
    "integrations",
    "alerts",
    "access",
    "metrics",
  ].map((path) => ({ path })),
  ...["statement", "statement.csv", "usage.csv"].map((name) => ({
    path: `${name}?month=${lastMonth}`,
  })),
  { path: "simulation", body: simulation },
];

/** The time to the last byte. */
export async function timeMs(
  { api, id }: AccountClient,
  { path, body }: (typeof READS)[number],
): Promise<number> {
  const startedMs = performance.now();
  const url = path.startsWith("/") ? `${path}?account=${id}` : `/api/accounts/${id}/${path}`;
  const reply = await api.fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  await reply.arrayBuffer();
  if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}.`);
  return performance.now() - startedMs;
}
