import type { Runtime } from "@/lib/runtime/create";

export interface Job {
  name: string;
  everyMs: number;
  /** Every replica runs it: it concerns the process alone, or settles races by itself. */
  unclaimed?: true;
  /** A slow run does not hold up the next. */
  overlaps?: true;
  run(runtime: Runtime): unknown;
}

/** Runs a job unless some replica has in this period of the clock. */
export async function runIfDue(runtime: Runtime, job: Job): Promise<void> {
  const nowMs = runtime.clock();
  const period = new Date(nowMs - (nowMs % job.everyMs));
  try {
    const due = job.unclaimed ?? (await runtime.store.settings.claim(`job ${job.name}`, period));
    if (due) await job.run(runtime);
  } catch (err) {
    runtime.log.error({ err, job: job.name }, "A background job failed and will run again");
  }
}

/** Returns a function that stops the jobs, and waits for any that is running. */
export function schedule(runtime: Runtime, jobs: Job[]): () => Promise<void> {
  const running = new Map<Promise<void>, Job>();
  const timers = jobs.map((job) => {
    function tick() {
      if (!job.overlaps && [...running.values()].includes(job)) return;
      const run: Promise<void> = runIfDue(runtime, job).finally(() => running.delete(run));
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
