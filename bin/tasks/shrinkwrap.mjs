import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const file = join(root, "npm-shrinkwrap.json");

/** The lock without the tools for development, which npm would otherwise install for users. */
export function writeShrinkwrap() {
  const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  delete lock.packages[""].devDependencies;
  for (const [path, entry] of Object.entries(lock.packages)) {
    if (entry.dev || entry.devOptional) delete lock.packages[path];
    delete entry.resolved;
  }
  writeFileSync(file, `${JSON.stringify(lock, null, 2)}\n`);
}

/** It exists only while packing, because npm would read it in place of the lock. */
export const removeShrinkwrap = () => rmSync(file, { force: true });
