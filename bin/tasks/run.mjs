import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function say(message) {
  console.log(`forbrug: ${message}`);
}

export function fail(message) {
  console.error(`forbrug: ${message}`);
  process.exit(1);
}

/** Runs a program in the project's folder, and ends this process if it fails. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", ...env },
  });
  if (status !== 0) fail(`\`${[program, ...args].join(" ")}\` failed. ${error?.message ?? ""}`);
}

/** Runs an installed package's command without a shell, so that it works on Windows too. */
export function runTool(packageName, args, env = {}) {
  const manifest = join(root, "node_modules", packageName, "package.json");
  const { bin } = JSON.parse(readFileSync(manifest, "utf8"));
  const script = typeof bin === "string" ? bin : Object.values(bin)[0];
  run(process.execPath, [join(dirname(manifest), script), ...args], env);
}
