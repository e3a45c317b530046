import { format } from "node:util";
import type { Runtime } from "@/lib/runtime/current";
import { serve } from "@/lib/server/serve";

/** Resolves once Forbrug serves. The process then runs until SIGINT or SIGTERM. */
export async function serveUntilSignal(runtime: Runtime, dev?: boolean): Promise<void> {
  const { config, log } = runtime;
  // Next.js reports to the console. Its errors belong in the same JSON lines as ours.
  if (!dev) {
    console.error = (...parts) => log.error(format(...parts));
    console.warn = (...parts) => log.warn(format(...parts));
  }
  const shutDown = await serve(runtime, dev);

  // Ctrl-C under npm arrives twice, from the terminal and from npm.
  let stopping: Promise<never> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      stopping ??= shutDown().then(() => {
        log.info({ signal }, "Stopped");
        process.exit(0);
      });
    });
  }

  log.info({ dashboard: config.dashboard, gateway: config.gateway }, "Started");
  console.log(`
Forbrug is running.
  Dashboard:          ${config.publicUrl}
  Base URL for apps:  ${config.gatewayUrl}
  Data:               ${config.databaseUrl ? "PostgreSQL" : config.dataDir}
`);
}
