import { expect } from "vitest";
import { statuses, type AppClient } from "./app-client";
import { capDkk, install, type Install } from "./install";

/** Calls until an app is refused, with the minutes passing so that only a monthly stop can refuse. */
export async function callsUntilStopped(forbrug: Install, app: AppClient, atOnce = 20) {
  for (let served = 0; ;) {
    forbrug.clock.advance(10_000);
    const answers = statuses(await app.burst(200, atOnce));
    served += answers[200] ?? 0;
    if (answers[429]) return served;
  }
}

/** Many calls, at less than the minute limit. */
export async function spend(forbrug: Install, app: AppClient, calls: number) {
  for (let left = calls; left > 0; left -= 1_000) {
    forbrug.clock.advance(60_000);
    const some = Math.min(left, 1_000);
    expect(statuses(await app.burst(some))).toEqual({ 200: some });
  }
}

/** A Basis account whose one key has spent its quota and a cap. */
export async function stoppedAtCap(kroner: number) {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used: 60_000 });
  await forbrug.setBudget(capDkk(kroner));
  expect(await callsUntilStopped(forbrug, app)).toBe(kroner * 1_000);
  return { forbrug, app, sim: forbrug.sim };
}
