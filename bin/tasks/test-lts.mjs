import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onPath } from "./browser.mjs";
import { fail, root, run, say, scratchFolder } from "./run.mjs";

/** The Dockerfile names the same one. */
const LTS = 26;

/** Runs the gateway and store tests on the current long-term release of Node.js. */
export function testLts() {
  if (!onPath("micromamba")) fail(`This needs micromamba, to fetch Node.js ${LTS}.`);
  const folder = scratchFolder();
  const [prefix, clone] = [join(folder, "node"), join(folder, "forbrug")];
  const channel = ["--override-channels", "--channel=conda-forge"];
  run([
    "micromamba",
    "create",
    "--quiet",
    "--yes",
    "--prefix",
    prefix,
    ...channel,
    `nodejs=${LTS}`,
  ]);

  // A driver fits one Node.js only, so it is built in a copy. Hard links make that quick.
  const copy = 'cp -al "$0" "$1" 2>/dev/null || { rm -rf "$1" && cp -a "$0" "$1"; }';
  run(["sh", "-c", copy, root, clone]);
  const driver = join(clone, "node_modules/better-sqlite3");
  rmSync(join(driver, "build"), { recursive: true, force: true });

  say(`compiling the SQLite driver for Node.js ${LTS}`);
  const env = { PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`, NODE_ENV: "test" };
  const gyp = join(prefix, "lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js");
  // Without optimisation it takes seconds and not minutes. node-gyp lets npm's settings win.
  const flags = { CFLAGS: "-O0 -w", CXXFLAGS: "-O0 -w", npm_config_nodedir: prefix };
  run(
    ["node", gyp, "rebuild", "--release", "--jobs=max", "--silent"],
    { ...env, ...flags },
    driver,
  );

  const vitest = ["node", "node_modules/vitest/vitest.mjs", "run", "--project=main"];
  run(["node", "--version"], env);
  run([...vitest, "lib/gateway", "lib/store"], env, clone);
}
