import type { RequestListener } from "node:http";
import { join } from "node:path";
import next from "next";
import sirv from "sirv";
import type { Config } from "@/lib/config";
import { endpointOf } from "@/lib/core/endpoints";
import { RAW_TARGET_HEADER } from "@/lib/gateway/entrances/web";
import { parseTarget } from "@/lib/gateway/target";
import { ROOT } from "@/lib/runtime/root";
import { clientAddress } from "./client-address";
import { disableContextsWhenIdle } from "./idle-contexts";
import { securePage } from "./page-headers";

const STATIC = "/_next/static/";

/** The dashboard's port: Next.js, with what it cannot do by itself in front. */
export function createDashboard(config: Config, dev: boolean) {
  const { host: hostname, port } = config.dashboard;
  const app = next({ dir: ROOT, dev, hostname, port });
  const prepared = app.prepare();
  const addressOf = clientAddress(config.trustedProxies);
  const security = { dev, https: config.publicUrl.startsWith("https:") };
  const whileBusy = dev ? (work: unknown) => work : disableContextsWhenIdle();
  const assets = dev
    ? undefined
    : sirv(join(ROOT, ".next/static"), {
        brotli: true,
        gzip: true,
        immutable: true,
        maxAge: 31_536_000,
      });

  const listener: RequestListener = (request, response) => {
    const { url = "/" } = request;
    if (assets && url.startsWith(STATIC)) {
      request.url = url.slice(STATIC.length - 1);
      return assets(request, response);
    }
    // A route cannot see these for itself. Whatever the client sent under the names is replaced.
    request.headers[RAW_TARGET_HEADER] = url;
    request.headers["x-forbrug-peer"] = addressOf(request);
    // A proxied reply carries a stricter policy of its own.
    if (!endpointOf(parseTarget(url).path)) securePage(request, response, security);
    const handled = prepared.then(() => app.getRequestHandler()(request, response));
    void whileBusy(Promise.all([handled, new Promise((closed) => response.once("close", closed))]));
  };
  return { listener, prepared };
}
