import type { Runtime } from "@/lib/runtime/current";

export interface Job {
  name: string;
  everyMs: number;
  run(runtime: Runtime): Promise<void>;
}

/** Runs a job unless some replica has in this period of the clock. */
export async function runIfDue(runtime: Runtime, job: Job): Promise<void> {
  const nowMs = runtime.clock();
  const period = new Date(nowMs - (nowMs % job.everyMs));
  try {
    if (await runtime.store.settings.claim(`job ${job.name}`, period)) await job.run(runtime);
  } catch (err) {
    runtime.log.error({ err, job: job.name }, "A background job failed and will run again");
  }
}

/** Returns a function that stops the jobs, and waits for any that is running. */
export function schedule(runtime: Runtime, jobs: Job[]): () => Promise<void> {
  const running = new Map<Job, Promise<unknown>>();
  const timers = jobs.map((job) => {
    function tick() {
      if (running.has(job)) return;
      running.set(
        job,
        runIfDue(runtime, job).finally(() => running.delete(job)),
      );
    }
    tick();
    return setInterval(tick, job.everyMs);
  });
  return async () => {
    timers.forEach(clearInterval);
    await Promise.all(running.values());
  };
}
