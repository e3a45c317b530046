import { spawnSync } from "node:child_process";
import { attempt, fail, root, run, say } from "./run.mjs";
import { removeShrinkwrap } from "./shrinkwrap.mjs";
import { step } from "./step.mjs";

export const DRIVER = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

function sqliteLoads() {
  const probe = 'new (require("better-sqlite3"))(":memory:")';
  return (
    spawnSync(process.execPath, ["--input-type=commonjs", "--eval", probe], { cwd: root })
      .status === 0
  );
}

export async function installPackages() {
  // Prisma needs require() of ES modules, which came with these two versions.
  if (!process.features.require_module) {
    fail(
      `Forbrug needs Node.js 20.19, or 22.12 or later, and this is ${process.version}. See https://nodejs.org.`,
    );
  }
  const task = {
    name: "install",
    message: "installing packages",
    inputs: ["package.json", "package-lock.json"],
    outputs: ["node_modules/next"],
  };
  await step(task, () => {
    removeShrinkwrap();
    // Unlike `npm ci` this keeps what is installed, and so a SQLite driver that was slow to compile.
    run([
      "npm",
      "install",
      "--include=dev",
      "--no-save",
      "--ignore-scripts",
      // `npm pack --dry-run` passes its flag on to this command.
      "--dry-run=false",
      "--no-audit",
      "--no-fund",
      "--loglevel=error",
    ]);
  });
}

export async function installDriver() {
  const task = {
    name: "driver",
    message: "checking the SQLite driver",
    inputs: ["node_modules/better-sqlite3/package.json"],
    outputs: [DRIVER],
  };
  await step(task, () => {
    if (sqliteLoads()) return;

    say("fetching the SQLite driver, or else compiling it, which takes a few minutes");
    attempt(["npm", "rebuild", "better-sqlite3", "--ignore-scripts=false"], { JOBS: "max" });
    if (!sqliteLoads()) {
      fail(
        "The SQLite driver was neither fetched nor compiled. It needs access to github.com, or python3, make and a C++ compiler.",
      );
    }
  });
}
