import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** FORBRUG_BIN puts an installed package under test in place of this clone's build. */
const BUNDLE =
  process.env.FORBRUG_BIN ?? fileURLToPath(new URL("../../dist/forbrug.mjs", import.meta.url));
const START_TIMEOUT_MS = 60_000;

export type Settings = Record<string, string>;

/** Listens on a loopback port that the system picks. */
export async function holdPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { port, release: () => new Promise((resolve) => server.close(resolve)) };
}

export async function freePorts(count: number): Promise<number[]> {
  const held = await Promise.all(Array.from({ length: count }, holdPort));
  await Promise.all(held.map(({ release }) => release()));
  return held.map(({ port }) => port);
}

export async function untilAnswering(url: string, hasFailed: () => boolean): Promise<boolean> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!hasFailed() && Date.now() < deadline) {
    const reply = await fetch(url, { signal: AbortSignal.timeout(5_000) }).catch(() => undefined);
    await reply?.arrayBuffer().catch(() => undefined);
    if (reply?.ok) return true;
    await sleep(50);
  }
  return false;
}

/** The built `forbrug` command. It sees `settings` alone, and never the developer's environment. */
export class ServerProcess {
  /** What it has printed so far, on both streams. */
  output = "";
  /** Resolves to the exit code, or to null if a signal ended it. */
  readonly exited: Promise<number | null>;
  private readonly child;

  constructor(settings: Settings, args = ["start"]) {
    this.child = spawn(process.execPath, [BUNDLE, ...args], {
      cwd: settings.DATA_DIR,
      env: { NODE_ENV: "production", ...settings },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
    this.exited = new Promise((resolve) => this.child.on("close", resolve));
  }

  get pid() {
    return this.child.pid;
  }

  /** The gateway's process, and the dashboard's while it runs. Linux only. */
  get pids(): number[] {
    const children = readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, "utf8");
    return `${this.pid} ${children}`.trim().split(" ").map(Number);
  }

  endInput(): void {
    this.child.stdin.end();
  }

  async ready(url: string) {
    if (await untilAnswering(`${url}/api/health`, () => this.child.exitCode !== null)) return;
    await this.stop("SIGKILL");
    throw new Error(`Forbrug did not start. Is it built (npm run build)?\n${this.output}`);
  }

  stop(signal: NodeJS.Signals = "SIGTERM") {
    this.child.kill(signal);
    return this.exited;
  }
}
