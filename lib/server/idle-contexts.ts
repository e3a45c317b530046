import { AsyncLocalStorage } from "node:async_hooks";

/** Long enough for whatever Next.js does after a reply. */
const IDLE_MS = 1_000;

/**
 * Before Node.js 24, the first `AsyncLocalStorage` that Next.js uses adds hooks to every promise
 * in the process, which costs the gateway a tenth of its speed. So they are disabled while the
 * dashboard is idle, and `run` enables each again. Returns a wrapper for the dashboard's work.
 */
export function disableContextsWhenIdle() {
  const enabled = new Set<AsyncLocalStorage<unknown>>();
  const { prototype } = AsyncLocalStorage;
  const run = Reflect.get(prototype, "run") as (...args: unknown[]) => never;
  prototype.run = function (...args: unknown[]) {
    enabled.add(this);
    return run.apply(this, args);
  };

  let busy = 0;
  const timer = setTimeout(() => {
    if (busy > 0) return;
    for (const storage of enabled) storage.disable();
    enabled.clear();
  }, IDLE_MS).unref();

  return (work: Promise<unknown>) => {
    busy += 1;
    return work.finally(() => {
      busy -= 1;
      timer.refresh();
    });
  };
}
