import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DRIVER } from "./install.mjs";
import { root, run, say, scratchFolder, tool } from "./run.mjs";

const driverVersionIn = (folder) =>
  JSON.parse(readFileSync(join(folder, "node_modules/better-sqlite3/package.json"))).version;

/** Installs the package in an empty folder as the manual says, and walks every route and page. */
export function testPackage() {
  const folder = scratchFolder();
  const installed = join(folder, "node_modules/forbrug");
  say(`packing, and installing in ${folder}`);
  run(["npm", "pack", "--loglevel=error", "--pack-destination", folder]);
  run(["tar", "-xzf", readdirSync(folder)[0]], {}, folder);
  run(["sh", "package/bin/install.sh", "--ignore-scripts", "--prefer-offline"], {}, folder);

  // Compiling the driver takes minutes.
  if (driverVersionIn(installed) === driverVersionIn(root))
    cpSync(join(root, DRIVER), join(installed, DRIVER));
  else run(["npm", "rebuild", "better-sqlite3"], {}, installed);

  const FORBRUG_BIN = join(folder, "node_modules/.bin/forbrug");
  run([FORBRUG_BIN, "--version"], {}, folder);
  run(tool("vitest", "run", "--project=main", "app/access.test.ts"), { FORBRUG_BIN });
}
