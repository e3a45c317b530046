import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import next from "next";
import type { Config } from "@/lib/config";
import { endpointOf } from "@/lib/core/provider/endpoints";
import { PEER_HEADER, RAW_TARGET_HEADER } from "@/lib/gateway/entrances/web";
import { parseTarget } from "@/lib/gateway/target";
import { ROOT } from "@/lib/runtime/root";
import { brotliScripts } from "./brotli-scripts";
import { clientAddress } from "./client-address";
import { securePage } from "./page-headers";

/** The dashboard's port: Next.js, with what it cannot do by itself in front. */
export function createDashboard(config: Config, dev: boolean) {
  const { host: hostname, port } = config.dashboard;
  // Next.js would listen for upgrades on our server and close those it does not know, such as the
  // h2c that Java's client asks for. Only its development mode needs them.
  const httpServer = dev ? undefined : createServer();
  const app = next({ dir: ROOT, dev, hostname, port, httpServer });
  const prepared = app.prepare();
  const addressOf = clientAddress(config.trustedProxies);
  const security = { dev, https: config.publicUrl.startsWith("https:") };
  const sendScript = dev ? undefined : brotliScripts(join(ROOT, ".next/static"));

  const listener: RequestListener = (request, response) => {
    const { url = "/" } = request;
    if (sendScript?.(request, response)) return;
    // A route cannot see these for itself. Whatever the client sent under the names is replaced.
    request.headers[RAW_TARGET_HEADER] = url;
    request.headers[PEER_HEADER] = addressOf(request);
    // Next.js would redirect or refuse some data paths. A proxied reply has a policy of its own.
    const endpoint = endpointOf(parseTarget(url).path);
    if (endpoint) request.url = `/${endpoint}`;
    else securePage(request, response, security);
    void prepared.then(() => app.getRequestHandler()(request, response));
  };
  return { listener, prepared };
}
