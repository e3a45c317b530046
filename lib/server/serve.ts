import type { RequestListener } from "node:http";
import { setFlagsFromString } from "node:v8";
import next from "next";
import { endpointOf } from "@/lib/core/endpoints";
import { nodeEntrance } from "@/lib/gateway/entrances/node";
import { RAW_TARGET_HEADER } from "@/lib/gateway/entrances/web";
import { parseTarget } from "@/lib/gateway/target";
import { createJobs } from "@/lib/jobs";
import { schedule } from "@/lib/jobs/schedule";
import { setRuntime, type Runtime } from "@/lib/runtime/current";
import { ROOT } from "@/lib/runtime/root";
import { clientAddress } from "./client-address";
import { disableContextsWhenIdle } from "./idle-contexts";
import { listen, type Listener } from "./listen";
import { securePage } from "./page-headers";

/** How long requests in flight get to finish after SIGTERM. Docker kills after ten seconds. */
const PATIENCE_MS = 8_000;

/** Opens both ports. Resolves, once they serve, to a function that shuts everything down. */
export async function serve(runtime: Runtime, dev = false): Promise<() => Promise<void>> {
  const { config, gateway, log } = runtime;
  setRuntime(runtime);
  // V8 sees a batch of calls outlive a collection, and then allocates every later call as if it
  // were long-lived. That makes each collection three times as slow.
  setFlagsFromString("--no-allocation-site-pretenuring");

  const { host: hostname, port } = config.dashboard;
  const app = next({ dir: ROOT, dev, hostname, port });
  const security = { dev, https: config.publicUrl.startsWith("https:") };
  const addressOf = clientAddress(config.trustedProxies);
  const whileBusy = dev ? (work: unknown) => work : disableContextsWhenIdle();
  const dashboard: RequestListener = (request, response) => {
    // A route cannot see these for itself. Whatever the client sent under the names is replaced.
    request.headers[RAW_TARGET_HEADER] = request.url;
    request.headers["x-forbrug-peer"] = addressOf(request);
    // A proxied reply carries a stricter policy of its own.
    if (!endpointOf(parseTarget(request.url ?? "").path)) securePage(request, response, security);
    const handled = prepared.then(() => app.getRequestHandler()(request, response));
    void whileBusy(Promise.all([handled, new Promise((closed) => response.once("close", closed))]));
  };

  const listeners: Listener[] = [await listen(dashboard, config.dashboard)];
  const prepared = app.prepare();
  if (config.gateway) {
    const entrance = nodeEntrance(
      gateway.handle,
      (err) => log.error({ err }, "A reply failed"),
      addressOf,
    );
    listeners.push(await listen(entrance, config.gateway, "GATEWAY_"));
  }
  await prepared;
  const stopJobs = schedule(runtime, createJobs());

  return async () => {
    gateway.pacer.close();
    await Promise.all([stopJobs(), ...listeners.map((listener) => listener.close(PATIENCE_MS))]);
    await runtime.close();
  };
}
