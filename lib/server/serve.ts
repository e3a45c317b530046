import { setFlagsFromString } from "node:v8";
import { nodeEntrance } from "@/lib/gateway/entrances/node";
import { createJobs } from "@/lib/jobs";
import { schedule } from "@/lib/jobs/schedule";
import { setRuntime, type Runtime } from "@/lib/runtime/current";
import { clientAddress } from "./client-address";
import { createDashboard } from "./dashboard";
import { listen, type Listener } from "./listen";

/** How long requests in flight get to finish after SIGTERM. Docker kills after ten seconds. */
const PATIENCE_MS = 8_000;

/** Opens both ports. Resolves, once they serve, to a function that shuts everything down. */
export async function serve(runtime: Runtime, dev = false): Promise<() => Promise<void>> {
  const { config, gateway, log } = runtime;
  setRuntime(runtime);
  // V8 sees a batch of calls outlive a collection, and then allocates every later call as if it
  // were long-lived. That makes each collection three times as slow.
  setFlagsFromString("--no-allocation-site-pretenuring");

  const dashboard = createDashboard(config, dev);
  const listeners: Listener[] = [await listen(dashboard.listener, config.dashboard)];
  if (config.gateway) {
    const onFault = (err: unknown) => log.error({ err }, "A reply failed");
    const entrance = nodeEntrance(gateway.handle, onFault, clientAddress(config.trustedProxies));
    listeners.push(await listen(entrance, config.gateway, "GATEWAY_"));
  }
  await dashboard.prepared;
  const stopJobs = schedule(runtime, createJobs());

  return async () => {
    gateway.pacer.close();
    await Promise.all([stopJobs(), ...listeners.map((listener) => listener.close(PATIENCE_MS))]);
    await runtime.close();
  };
}
