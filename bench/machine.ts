import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, type } from "node:os";

/** Whatever is measured gets the first core. The load and the upstream share the others. */
export const CORES = { measured: "0", others: `1-${cpus().length - 1}` };

/** Ends the run with a message unless everything that the benchmark needs is here. */
export function requireMachine() {
  const missing = ["wrk", "nginx", "redis-server", "taskset"].filter(
    (name) => spawnSync(name, ["-h"]).error,
  );
  if (cpus().length < 2) missing.push("a second core");
  if (missing.length === 0) return;
  console.error(
    `The benchmark needs ${missing.join(", ")}. On Debian: apt-get install wrk nginx redis-server,`,
  );
  console.error("and put /usr/sbin on PATH.");
  process.exit(1);
}

/** Holds a process to `cores`, with its threads and the children that it starts from now on. */
export function pin(pid: number | undefined, cores: string) {
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", cores, String(pid)]);
}

export function describeMachine(): string {
  return `${cpus().length} × ${cpus()[0]?.model}, ${type()}, Node.js ${process.version}`;
}

/** User and system time so far, of all threads. */
export function cpuMsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  const MS_A_TICK = 10;
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

export function memoryMbOf(pid: number | undefined): number {
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  return Math.round(Number(kilobytes) / 1000);
}
