import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { sum } from "@/lib/core/numbers";

const SCRIPT = fileURLToPath(new URL("load.lua", import.meta.url));
export const CONNECTIONS = 64;

export interface Target {
  name: string;
  /** Replicas share the connections. */
  urls: string[];
  tokens?: string[];
  /** As load.lua takes them. */
  paths?: string[];
}

/** Requests a second under wrk. A run in which any request fails gives no figure. */
export async function load(target: Target, seconds: number): Promise<number> {
  const { name, urls, tokens = ["none"], paths = ["/autocomplete?q=#"] } = target;
  const runs = urls.map(async (url) => {
    const { stdout } = await promisify(execFile)("wrk", [
      ...["--threads=1", `--connections=${CONNECTIONS / urls.length}`, `--duration=${seconds}`],
      ...["--timeout=10", "--script", SCRIPT, url],
      ...[randomUUID().slice(0, 8), paths.join(" "), tokens.join(" ")],
    ]);
    const { perSecond, failed } = JSON.parse(stdout.slice(stdout.lastIndexOf("{"))) as {
      perSecond: number;
      failed: number;
    };
    if (failed > 0) throw new Error(`${name} failed ${failed} requests.\n${stdout}`);
    return perSecond;
  });
  return sum(await Promise.all(runs));
}
