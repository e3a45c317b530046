import type { IncomingHttpHeaders } from "node:http";
import { monthEndMs, type Month } from "@/lib/core/periods";
import type { HeaderMap } from "@/lib/core/provider/reading";
import { hopHeadersOf } from "./hop-headers";
import type { ReplyHeaders } from "./messages";

const EXPOSED =
  "X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, X-RateLimit-Minute-Limit, " +
  "X-RateLimit-Minute-Remaining, X-RateLimit-Minute-Reset, X-Quota-Grace, X-Quota-Remaining, " +
  "Retry-After, Cache-Status, Server-Timing";

export const monthHeaders = (month: Month, limit: number, used: number): ReplyHeaders => ({
  "x-ratelimit-limit": String(limit),
  "x-ratelimit-remaining": String(Math.max(0, limit - used)),
  "x-ratelimit-reset": String(monthEndMs(month) / 1000),
});

/** What every reply carries, the provider's and our own. */
export const baseHeaders = (): ReplyHeaders => ({
  // Tokens travel in a header or the query and never in a cookie, so any origin may read.
  "access-control-allow-origin": "*",
  "access-control-expose-headers": EXPOSED,
  // A reply may come from the dashboard's origin, where it must not be able to run.
  "content-security-policy": "sandbox; default-src 'none'",
  "x-content-type-options": "nosniff",
});

export const preflightHeaders = (request: IncomingHttpHeaders, methods: string): ReplyHeaders => ({
  ...baseHeaders(),
  allow: methods,
  "access-control-allow-methods": methods,
  "access-control-allow-headers":
    request["access-control-request-headers"] ?? "X-Api-Key, Content-Type",
  "access-control-max-age": "86400",
});

const DROPPED = new Set([
  ...Object.keys(baseHeaders()),
  // For one hop (RFC 9110, 7.6.1).
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
  // Rules for the provider's origin, which a browser would apply to ours.
  "access-control-allow-credentials",
  "alt-svc",
  "clear-site-data",
  "nel",
  "refresh",
  "report-to",
  "service-worker-allowed",
  "set-cookie",
  "strict-transport-security",
]);

export function headersForClient(headers: HeaderMap): ReplyHeaders {
  const passed = baseHeaders();
  const forThisHop = hopHeadersOf(headers.connection);
  for (const name in headers) {
    const value = headers[name];
    if (value !== undefined && !DROPPED.has(name) && !forThisHop.includes(name)) {
      passed[name] = value;
    }
  }
  return passed;
}

/**
 * Makes the provider's links to itself relative, so that they lead back here under whatever name
 * the client knows us. A token that came in the query is put back for the next request.
 */
export function pointBack(headers: ReplyHeaders, requested: string, queryToken?: string): void {
  if (!(headers.location ?? headers["content-location"] ?? headers.link)) return;
  for (const name of ["location", "content-location"]) {
    const value = headers[name];
    if (typeof value === "string") headers[name] = relative(value, requested, queryToken);
  }
  if (headers.link !== undefined) {
    const rewrite = (_: string, url: string) => `<${relative(url, requested, queryToken)}>`;
    headers.link = String(headers.link).replace(/<([^<>]*)>/g, rewrite);
  }
}

function relative(reference: string, requested: string, queryToken?: string): string {
  const url = URL.parse(reference, requested);
  if (!url || url.host !== new URL(requested).host) return reference;
  const token = queryToken && `${url.search ? "&" : "?"}api_key=${encodeURIComponent(queryToken)}`;
  // Two slashes would begin the name of another host.
  return url.pathname.replace(/^\/+/, "/") + url.search + (token ?? "") + url.hash;
}
