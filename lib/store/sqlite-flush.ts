import { open } from "node:fs/promises";
import { queue } from "@/lib/queue";

/** Leaves the disk the other half of the second within which a count must be on it. */
const FLUSH_AFTER_MS = 500;

/**
 * Puts commits on the disk by syncing the write-ahead log. SQLite's `synchronous = FULL` would do
 * so with the lock held and the thread blocked, and every call would wait for the disk.
 *
 * Closing a file drops the process's locks on it, but SQLite keeps none on the log.
 */
export function logFlusher(logFile: string) {
  const inTurn = queue();
  let timer: NodeJS.Timeout | undefined;
  let failure: Error | undefined;

  function now(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return inTurn(async () => {
      const log = await open(logFile, "r+");
      await log.datasync().finally(() => log.close());
    });
  }

  return {
    /** Resolves when all that has been committed so far is on the disk. */
    now,
    soon() {
      timer ??= setTimeout(
        () => void now().catch((error: Error) => (failure = error)),
        FLUSH_AFTER_MS,
      ).unref();
    },
    /** Nobody waits for `soon`, so its failure is thrown to the next writer. */
    throwIfFailed() {
      const error = failure;
      failure = undefined;
      if (error) throw error;
    },
    close: () => (timer ? now() : inTurn(() => {})),
  };
}
