import { MINUTE_MS } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/secrets/token";
import type { Runtime } from "@/lib/runtime/current";
import { Problem, refuseAsBusy } from "@/lib/services/problem";

export const WINDOW_MINUTES = 15;

export interface Throttle {
  queue: keyof Runtime["bounds"]["hashes"];
  limits: { subject: string[]; failures: number }[];
}

function refuseFor(waitMs: number): void {
  if (waitMs === 0) return;
  const minutes = Math.ceil(waitMs / MINUTE_MS);
  throw new Problem(429, "too_many_attempts", { values: { minutes } });
}

/**
 * Makes an attempt in its turn. It is counted first, so that replicas cannot slip past a limit
 * together, and taken back if it succeeds. A refused attempt costs a read and writes nothing.
 */
export async function throttled<Result>(
  { store, clock, bounds }: Runtime,
  { queue, limits }: Throttle,
  attempt: () => Promise<Result | null>,
): Promise<Result | null> {
  const stored = limits.map((it) => ({ ...it, subject: digestOf(JSON.stringify(it.subject)) }));
  const check = async () => refuseFor(await store.attempts.waitMs(stored, clock()));

  await check();
  const inTurn = bounds.hashes[queue](async () => {
    // The attempts ahead in the queue may have spent a limit.
    await check();
    refuseFor(await store.attempts.add(stored, clock(), WINDOW_MINUTES * MINUTE_MS));
    const result = await attempt();
    if (result !== null) await store.attempts.takeBack(stored);
    return result;
  });
  return inTurn ?? refuseAsBusy("sign_in_busy");
}

export const isSameSecret = (given: string, real: string) => digestOf(given) === digestOf(real);
