import { addDays, addMonths, DAY_MS, dayOf, monthOf } from "@/lib/core/periods";
import { STEPS } from "@/lib/core/usage/activity";
import { historyOf } from "@/lib/demo/history";
import { CHECKOUT, PROFILES } from "@/lib/demo/profiles";
import { dailyVolumes } from "@/lib/demo/volumes";
import { createStore } from "@/lib/store";
import { openDatabase } from "@/lib/store/database";
import { AccountClient } from "@/lib/testing/api-client";
import { startForbrug, startPinned, type Defer } from "./forbrug";

/** A history of so many days has every hour and minute that is kept. */
export const KEPT_DAYS = STEPS.hour.keptMs / DAY_MS;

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
      // All keep the checkout's hours, so that each has a row in every hour.
      profile: {
        ...(PROFILES[index % PROFILES.length] ?? CHECKOUT),
        hours: CHECKOUT.hours,
        burst: undefined,
      },
    }),
  );
  const nowMs = Date.now();
  const volumes = dailyVolumes(sources, { days: days + 1, nowMs });
  const history = historyOf(volumes, "enterprise", nowMs);
  await store.demo.writeHistory(account.id, history);
  await db.close();
  await startPinned(forbrug);
  return started;
}

const lastMonth = addMonths(monthOf(Date.now()), -1);
const simulation = { plan: "basis", budget: { mode: "cap_dkk", capDkk: "50" }, month: lastMonth };

const yesterday = addDays(dayOf(Date.now()), -1);
const hours = (from: string, to: string) => `from=${yesterday}T${from}Z&to=${yesterday}T${to}Z`;

/** Every page, and all that can be read from an account. */
export const READS: { path: string; name?: string; body?: object }[] = [
  ...["usage", "billing", "billing/statement", "keys", "alerts", "settings", "settings/access"].map(
    (page) => ({ path: `/dashboard/${page}` }),
  ),
  { path: `/dashboard/activity?day=${yesterday}` },
  { path: `activity?${hours("00:00:00", "23:59:59")}`, name: "`activity`, a day" },
  { path: `activity?${hours("18:00:00", "19:00:00")}`, name: "`activity`, an hour" },
  { path: `failures?${hours("00:00:00", "23:59:59")}` },
  ...[
    "usage",
    "status",
    "review",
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
  const page = `${path}${path.includes("?") ? "&" : "?"}account=${id}`;
  const url = path.startsWith("/") ? page : `/api/accounts/${id}/${path}`;
  const reply = await api.fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  await reply.arrayBuffer();
  if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}.`);
  return performance.now() - startedMs;
}
