import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { cacheDir, root, say } from "./run.mjs";

const neverBuilt = /\.test\.[a-z]+$|^(generated|testing)$/;

function filesIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(path).filter((name) => !neverBuilt.test(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

function digest(inputs) {
  const hash = createHash("sha256").update(`${process.versions.modules} ${process.arch}`);
  for (const file of inputs.flatMap((input) => filesIn(resolve(root, input)))) {
    hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Does `work`, unless it last finished on these same inputs and its outputs are still there. */
export async function step({ name, message, inputs, outputs, stampDir = cacheDir }, work) {
  const stamp = join(stampDir, `${name}.sha256`);
  const wanted = digest(inputs);
  const built = [stamp, ...outputs].every((path) => existsSync(resolve(root, path)));
  if (built && readFileSync(stamp, "utf8") === wanted) return;

  say(message);
  // Interrupted work must not pass for the result of earlier inputs.
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(stampDir, { recursive: true });
  writeFileSync(stamp, wanted);
}
