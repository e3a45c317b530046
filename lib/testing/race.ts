import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { Config } from "@/lib/config";
import type { Report, Task } from "./racer";

const RACER = fileURLToPath(new URL("racer.ts", import.meta.url));

/** Each racer compiles the source as it starts, which is slow on a busy machine. */
export const RACE_TIMEOUT_MS = 120_000;

/**
 * Runs a task of racer.ts in `count` processes on one database, and returns their results. Each
 * waits for the others just before the step that they compete for. They are real processes because
 * SQLite blocks the thread while it waits for a lock, so two connections in one cannot race.
 */
export function race(count: number, task: Task, config: Config, input: object): Promise<unknown[]> {
  const racers = Array.from({ length: count }, () =>
    fork(RACER, { execArgv: ["--import", "tsx"], serialization: "advanced" }),
  );
  onTestFinished(() => racers.forEach((racer) => racer.kill("SIGKILL")));

  let waiting = 0;
  const results = racers.map(
    (racer) =>
      new Promise((resolve, reject) => {
        racer.on("exit", (code) => reject(new Error(`A racer exited with ${code}.`)));
        racer.on("message", (report: Report) => {
          if (report === "started") racer.send({ task, config, input });
          else if (report !== "waiting") resolve(report.result);
          else if (++waiting % count === 0) for (const each of racers) each.send("go");
        });
      }),
  );
  return Promise.all(results);
}
