import { setImmediate as nextTurn } from "node:timers/promises";
import type { Runtime } from "@/lib/runtime/create";

export interface Job {
  name: string;
  everyMs: number;
  /** A slow run does not hold up the next. */
  overlaps?: true;
  run(runtime: Runtime): unknown;
}

export async function runJob(runtime: Runtime, job: Job): Promise<void> {
  try {
    await job.run(runtime);
  } catch (err) {
    runtime.log.error({ err, job: job.name }, "A background job failed and will run again");
  }
}

/** A failure is logged, and the later accounts are still served. So are requests, in between. */
export async function forEachAccount<Account extends { id: string }>(
  { log }: Runtime,
  job: string,
  accounts: Account[],
  work: (account: Account) => Promise<unknown>,
): Promise<void> {
  for (const account of accounts) {
    await work(account).catch((err: unknown) =>
      log.error({ err, job, accountId: account.id }, "A background job failed for one account"),
    );
    await nextTurn();
  }
}

/** Returns a function that stops the jobs, and waits for any that is running. */
export function schedule(runtime: Runtime, jobs: Job[]): () => Promise<void> {
  const running = new Map<Promise<void>, Job>();
  const timers = jobs.map((job) => {
    function tick() {
      if (!job.overlaps && [...running.values()].includes(job)) return;
      const run: Promise<void> = runJob(runtime, job).finally(() => running.delete(run));
      running.set(run, job);
    }
    tick();
    return setInterval(tick, job.everyMs);
  });
  return async () => {
    timers.forEach(clearInterval);
    await Promise.all(running.keys());
  };
}
