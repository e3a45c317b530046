import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePorts, untilAnswering } from "@/lib/testing/server-process";

const REPLY_BYTES = 1024;

export interface Upstream {
  url: string;
  /** How many requests it has received, by its own count. */
  received(): Promise<number>;
  stop(): Promise<void>;
}

/** Fixed headers are truthful only for an Enterprise key in overage, so that is what they show. */
function configuration(port?: number): string {
  const now = new Date();
  const resetSeconds = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1) / 1000;
  const body = JSON.stringify([{ tekst: "a".repeat(REPLY_BYTES - '[{"tekst":""}]'.length) }]);
  const tempPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  return `
    daemon off; master_process off; pid nginx.pid;
    events { worker_connections 4096; }
    http {
      access_log off; keepalive_requests 100000000; ${tempPaths.join(" ")}
      server {
        listen 127.0.0.1:${port};
        location = /received { stub_status; }
        location / {
          default_type application/json;
          add_header X-RateLimit-Limit 2500000;
          add_header X-RateLimit-Remaining 0;
          add_header X-RateLimit-Reset ${resetSeconds};
          add_header X-RateLimit-Minute-Limit unlimited;
          return 200 '${body}';
        }
      }
    }`;
}

export async function startUpstream(): Promise<Upstream> {
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const folder = await mkdtemp(join(tmpdir(), "forbrug-upstream-"));
  await writeFile(join(folder, "nginx.conf"), configuration(port));
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const closed = once(nginx, "close");
  if (!(await untilAnswering(url, () => nginx.exitCode !== null)))
    throw new Error("nginx did not start.");

  let timesAsked = 0;
  return {
    url,
    async received() {
      const status = await (await fetch(`${url}/received`)).text();
      // Asking is itself a request.
      return Number(/requests\s+\d+ \d+ (\d+)/.exec(status)?.[1]) - ++timesAsked;
    },
    async stop() {
      nginx.kill();
      await closed;
      await rm(folder, { recursive: true });
    },
  };
}
