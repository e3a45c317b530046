import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { constants, setPriority } from "node:os";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";

const HEARTBEAT_MS = 1_000;
/** Long enough for a start on a small, busy server. */
const SILENT_BEATS = { starting: 180, serving: 20 };
/** A dashboard that hangs in a transaction holds the lock that every call needs. */
const SILENT_BEATS_WHILE_LOCKED = 3;
const RESTART_MS = { first: 250, longest: 30_000 };
/** After running for this long, the dashboard's next restart is prompt again. */
const STABLE_MS = 60_000;

export interface Command {
  script: string;
  args: string[];
  execArgv: string[];
}

/** Keeps the dashboard's process running, from the gateway's. All else goes through the database. */
export class Supervisor {
  #child?: ChildProcess;
  #restart?: NodeJS.Timeout;
  #restartMs = RESTART_MS.first;
  #silentBeats = 0;
  #serves = false;
  #hasServed = false;
  #stopped = false;

  /** `onRefusal` hears that the first start failed by itself, as on a port that is in use. */
  constructor(
    private readonly command: Command,
    private readonly log: Logger,
    private readonly onRefusal: () => void,
  ) {}

  start(): void {
    const { script, args, execArgv } = this.command;
    const child = (this.#child = fork(script, args, { execArgv }));
    if (child.pid) putLast(child.pid);
    child.on("error", (err) => this.log.error({ err }, "The dashboard's process failed"));

    // Beats are counted, not timed, so that a pause of the whole machine kills nothing.
    [this.#silentBeats, this.#serves] = [0, false];
    child.on("message", () => {
      this.#hasServed = this.#serves = true;
      this.#silentBeats = 0;
    });
    const watch = setInterval(() => {
      this.#silentBeats += 1;
      this.#killIfSilentFor(SILENT_BEATS[this.#serves ? "serving" : "starting"]);
    }, HEARTBEAT_MS);

    const startedMs = performance.now();
    child.once("close", (code, signal) => {
      clearInterval(watch);
      this.#child = undefined;
      if (this.#stopped) return;
      if (!this.#hasServed && code === 1) return this.onRefusal();
      if (performance.now() - startedMs > STABLE_MS) this.#restartMs = RESTART_MS.first;
      this.log.error(
        { code, signal, hung: child.killed },
        "The dashboard stopped, and is restarted",
      );
      this.#restart = setTimeout(() => this.start(), this.#restartMs);
      this.#restartMs = Math.min(2 * this.#restartMs, RESTART_MS.longest);
    });
  }

  /** Hears that the gateway could not write. */
  readonly onDatabaseFailure = (): void => {
    if (this.#serves) this.#killIfSilentFor(SILENT_BEATS_WHILE_LOCKED);
  };

  #killIfSilentFor(beats: number): void {
    if (this.#silentBeats > beats) this.#child?.kill("SIGKILL");
  }

  async stop(patienceMs: number): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#restart);
    const child = this.#child;
    if (!child) return;
    child.kill("SIGTERM");
    const deadline = setTimeout(() => child.kill("SIGKILL"), patienceMs);
    await once(child, "close");
    clearTimeout(deadline);
  }
}

/** When CPU is short the gateway gets it, and when memory is, Linux kills the dashboard. */
function putLast(pid: number): void {
  // At the lowest priority, a busy machine would leave it standing with the database's lock.
  setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  writeFile(`/proc/${pid}/oom_score_adj`, "1000").catch(() => {});
}

/** It runs on a thread of its own, since a process that hangs hears no events. */
const KILL_ORPHAN = `
  const { workerData: parent } = require("node:worker_threads");
  setInterval(() => process.ppid === parent || process.kill(process.pid, "SIGKILL"), ${HEARTBEAT_MS});`;

/** In the dashboard's process: ends it as soon as a gateway that started it is gone. */
export function exitWithSupervisor(): void {
  if (!process.send) return;
  if (!process.connected) process.exit(1);
  process.once("disconnect", () => process.exit(1));
  new Worker(KILL_ORPHAN, { eval: true, execArgv: [], workerData: process.ppid }).unref();
}

/** In the dashboard's process, once it serves. */
export function sendHeartbeats(): void {
  if (!process.send) return;
  const beat = () => process.connected && process.send?.("serving");
  beat();
  setInterval(beat, HEARTBEAT_MS).unref();
}
