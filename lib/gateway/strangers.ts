import { setTimeout as sleep } from "node:timers/promises";

const REFUSALS_A_MS = 2;
const BURST_MS = 50;
const LONGEST_WAIT_MS = 1_000;

/**
 * Slows a flood of requests without a valid token. Each connection sends its next request only
 * when it has an answer, so holding the answers back leaves the thread to the real callers.
 */
export class Strangers {
  #nextMs = 0;

  async wait(): Promise<void> {
    const nowMs = performance.now();
    const dueMs = Math.max(this.#nextMs, nowMs - BURST_MS) + 1 / REFUSALS_A_MS;
    this.#nextMs = Math.min(dueMs, nowMs + LONGEST_WAIT_MS);
    if (this.#nextMs > nowMs) await sleep(this.#nextMs - nowMs);
  }
}
