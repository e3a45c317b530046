import type { Runtime } from "./create";

export type { Runtime };

// Next.js bundles its own copies of our modules, so a module variable would not reach a route.
const SLOT = Symbol.for("forbrug.runtime");
const holder = globalThis as { [SLOT]?: Runtime };

export function setRuntime(runtime: Runtime): void {
  holder[SLOT] = runtime;
}

/** The parts that the server wired together at start. For pages and routes. */
export function getRuntime(): Runtime {
  const runtime = holder[SLOT];
  if (!runtime) throw new Error("Forbrug's pages need its server. Start it with `npm start`.");
  return runtime;
}
