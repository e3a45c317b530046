import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const SCRIPT = fileURLToPath(new URL("load.lua", import.meta.url));

export interface Target {
  name: string;
  url: string;
  token: string;
}

export interface Load {
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  failed: number;
}

/** Runs wrk against a target. A run in which any request fails gives no figure. */
export async function load(target: Target, connections: number, seconds: number): Promise<Load> {
  const { stdout } = await promisify(execFile)("wrk", [
    ...["--threads=1", `--connections=${connections}`, `--duration=${seconds}`, "--timeout=10"],
    ...[
      "--header",
      `X-Api-Key: ${target.token}`,
      "--script",
      SCRIPT,
      target.url,
      randomUUID().slice(0, 8),
    ],
  ]);
  const result = JSON.parse(stdout.slice(stdout.lastIndexOf("{"))) as Load;
  if (result.failed > 0)
    throw new Error(`${target.name} failed ${result.failed} requests.\n${stdout}`);
  return result;
}
