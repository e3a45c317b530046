import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cacheDir = join(root, "node_modules/.cache/forbrug");

export function say(message) {
  console.log(`forbrug: ${message}`);
}

export function fail(message) {
  console.error(`forbrug: ${message}`);
  process.exit(1);
}

/** Runs a command, by default in the project's folder, and tells whether it succeeded. */
export function attempt([program, ...args], env = {}, cwd = root) {
  const { status, error } = spawnSync(program, args, {
    cwd,
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", ...env },
    // On Windows npm is a batch file.
    shell: program === "npm" && process.platform === "win32",
  });
  if (error) console.error(error.message);
  return status === 0;
}

export function run(command, env, cwd) {
  if (!attempt(command, env, cwd)) fail(`\`${command.join(" ")}\` failed; its output is above.`);
}

/** An empty folder outside the project, which is removed when the task ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "forbrug-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The command that runs an installed package's program under this same Node.js. */
export function tool(packageName, ...args) {
  const manifest = join(root, "node_modules", packageName, "package.json");
  const { bin } = JSON.parse(readFileSync(manifest, "utf8"));
  const script = typeof bin === "string" ? bin : Object.values(bin)[0];
  return [process.execPath, join(dirname(manifest), script), ...args];
}
