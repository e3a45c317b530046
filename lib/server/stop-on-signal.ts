import type { Logger } from "pino";

/** How long requests in flight get to finish after SIGTERM. Docker kills after ten seconds. */
export const PATIENCE_MS = 8_000;

/** Ends the process after `shutDown`, on SIGINT or SIGTERM or when the result is called. */
export function stopOnSignal(log: Logger, shutDown: () => Promise<unknown>) {
  // Ctrl-C under npm arrives more than once: from the terminal, and from each parent.
  let stopping: Promise<never> | undefined;
  function stop(exitCode: number): void {
    stopping ??= shutDown().then(() => {
      log.info("Stopped");
      process.exit(exitCode);
    });
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop(0));
  return stop;
}
