import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const isListening = (port: number) =>
  new Promise<boolean>((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });

export type Program = Awaited<ReturnType<typeof startProgram>>;

/** Runs a server in a folder of its own, with `files` in it. Resolves once it listens on `port`. */
export async function startProgram(
  [name = "", ...args]: string[],
  port: number,
  files: Record<string, string> = {},
) {
  const cwd = await mkdtemp(join(tmpdir(), "forbrug-bench-"));
  for (const [file, text] of Object.entries(files)) await writeFile(join(cwd, file), text);
  const child = spawn(name, args, { cwd, stdio: ["ignore", "ignore", "inherit"] });
  const closed = once(child, "close");
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${name} did not start.`);
    await sleep(50);
  }
  const stop = async () => {
    child.kill();
    await closed;
    await rm(cwd, { recursive: true });
  };
  return { pid: child.pid, stop };
}

/** One process, with `http` as the content of that block. */
export function startNginx(http: string, port: number) {
  const tempPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const conf = `
    daemon off; master_process off; pid nginx.pid;
    events { worker_connections 4096; }
    http { access_log off; keepalive_requests 100000000; ${tempPaths.join(" ")} ${http} }`;
  return startProgram(["nginx", "-p", ".", "-c", "nginx.conf", "-e", "stderr"], port, {
    "nginx.conf": conf,
  });
}
