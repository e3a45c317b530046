import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "@/lib/core/numbers";
import { freePorts, untilAnswering } from "@/lib/testing/server-process";
import { figure } from "./figures";
import type { Defer } from "./forbrug";
import type { Schedule } from "./rounds";

/** From `npm start` in a checkout that is built, to the first healthy answer. */
export async function benchStartUp({ rounds }: Schedule, defer: Defer) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "forbrug-bench-"));
  defer(() => rm(DATA_DIR, { recursive: true }));
  const PORT = String((await freePorts(1))[0]);
  const { PATH, HOME } = process.env;
  const settings = {
    DATA_DIR,
    PORT,
    GATEWAY_PORT: "off",
    DANADRESSE_API_URL: "http://127.0.0.1:9",
  };
  const env = {
    PATH,
    HOME,
    NODE_ENV: "production",
    npm_config_update_notifier: "false",
    ...settings,
  } as const;
  const times = [];
  for (let round = 0; round < rounds; round += 1) {
    const beganMs = performance.now();
    const child = spawn("npm", ["start"], { env, stdio: "ignore" });
    const healthy = await untilAnswering(
      `http://127.0.0.1:${PORT}/api/health`,
      () => child.exitCode !== null,
    );
    if (!healthy) throw new Error("npm start failed.");
    times.push(performance.now() - beganMs);
    child.kill();
    await once(child, "close");
  }
  console.log(`\nA warm npm start takes ${figure(median(times) / 1000, 1)} s.\n`);
}
