import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { memoryMbOf } from "@/bench/machine";
import { sum } from "@/lib/core/numbers";
import { startSimulator } from "@/lib/simulator";
import { LIMITS } from "@/lib/simulator/plans";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { emptyDatabase } from "@/lib/testing/database";
import { Installation } from "@/lib/testing/installation";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import type { Settings } from "@/lib/testing/server-process";

export const CLIENTS = 16;
export const DATABASES = ["SQLite", "PostgreSQL"];

/**
 * The built server with a key that is past its quota. There the provider's headers no longer
 * count, so they cannot make up for a call that Forbrug has lost.
 */
export async function rig(database = "SQLite", extra: Settings = {}) {
  const sim = await startSimulator({ plan: "enterprise" });
  onTestFinished(() => sim.close());
  const settings = await emptyDatabase(database === "PostgreSQL" ? LENT_POSTGRES : "");
  const forbrug = await Installation.create(sim.url, { ...settings, ...extra });
  onTestFinished(() => forbrug.remove());
  await forbrug.start();
  const account = await (await forbrug.claim()).createAccount("Shop");
  const key = sim.addKey();
  sim.setUsed(key, LIMITS.enterprise.apiQuota - 1);
  const { token } = await account.connect("Checkout", key);

  let [received, allowed] = [0, Infinity];
  sim.onRequest = () => (received += 1);
  const counted = async () => (await account.usage()).total.calls - 1;
  const appAt = (url: string) => new AppClient(() => url, token);
  const app = appAt(forbrug.gatewayUrl);

  /** Moves the cap to this many calls from here. */
  async function allow(calls: number) {
    allowed = (await counted()) + calls;
    await account.setBudget({ mode: "cap_dkk", capDkk: (allowed / 1000).toFixed(3) });
  }

  /** No call is lost, at most `excess` too many are counted, and the cap has held. */
  async function audit(excess: number) {
    const figures = { received, counted: await counted() };
    expect(figures.counted).toBeGreaterThanOrEqual(figures.received);
    expect(figures.counted - figures.received).toBeLessThanOrEqual(excess);
    expect(figures.counted).toBeLessThanOrEqual(allowed);
    return figures;
  }

  /** Service must return by itself, and then stop exactly at a cap. */
  async function recovers(excess: number, outcomes: object = {}) {
    await expect.poll(async () => (await app.call()).status, { timeout: 30_000 }).toBe(200);
    await allow(100);
    expect(statuses(await app.burst(150))).toEqual({ 200: 100, 429: 50 });
    console.log(
      expect.getState().currentTestName,
      JSON.stringify({ ...(await audit(excess)), ...outcomes }),
    );
  }

  return { sim, forbrug, account, app, appAt, allow, audit, recovers, folder: settings.DATA_DIR! };
}

/** Keeps calling while `fault` runs, and counts the outcomes. An error that is not JSON is "cut". */
export async function underLoad(apps: AppClient[], fault: () => Promise<unknown>) {
  const outcomes: Record<string, number> = {};
  let going = true;
  async function client(_: unknown, index: number) {
    while (going) {
      const outcome = await apps[index % apps.length]!.call()
        .then(({ status, json }) =>
          status === 200 ? "served" : String((json as { code: string }).code),
        )
        .catch(() => sleep(20, "cut"));
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    }
  }
  const clients = Array.from({ length: CLIENTS }, client);
  await fault().finally(() => (going = false));
  await Promise.all(clients);
  return outcomes;
}

export const memoryMbOfBoth = ({ server }: Installation) => sum(server.pids.map(memoryMbOf));

export const healthOf = async ({ url }: Installation) => (await fetch(`${url}/api/health`)).status;
