import { MINUTE_MS } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/secrets/token";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";

export const WINDOW_MINUTES = 15;

export interface Limit {
  subject: string[];
  failures: number;
}

/**
 * Counts an attempt before it is made, so that a burst cannot slip past, and takes it back if it
 * succeeds. One that a limit refuses is not counted against the limits after it.
 */
export async function throttled<Result>(
  { store, clock }: Runtime,
  limits: Limit[],
  attempt: () => Promise<Result | null>,
): Promise<Result | null> {
  const counted: string[] = [];
  for (const limit of limits) {
    const subject = digestOf(JSON.stringify(limit.subject));
    const window = await store.attempts.add(subject, clock(), WINDOW_MINUTES * MINUTE_MS);
    if (window.count > limit.failures) {
      await store.attempts.takeBack(subject);
      const minutes = Math.ceil(window.remainingMs / MINUTE_MS);
      throw new Problem(429, "too_many_attempts", { values: { minutes } });
    }
    counted.push(subject);
  }
  const result = await attempt();
  if (result !== null) for (const subject of counted) await store.attempts.takeBack(subject);
  return result;
}

export const isSameSecret = (given: string, real: string) => digestOf(given) === digestOf(real);
