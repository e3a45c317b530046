import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_MS } from "@/lib/core/periods";

/** For a test on the real clock that must fit within one clock minute. */
export async function clearOfMinuteEnd(neededMs = 10_000): Promise<void> {
  const leftMs = MINUTE_MS - (Date.now() % MINUTE_MS);
  if (leftMs < neededMs) await sleep(leftMs);
}
