import type { IncomingHttpHeaders } from "node:http";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import { isMcpAgent } from "@/lib/core/provider/provider-key";
import type { Caller } from "./callers";
import { DEMO_HEADER } from "./demo-pass";
import { hopHeadersOf } from "./hop-headers";
import type { Incoming } from "./messages";

/**
 * The only headers that are forwarded. The provider blocks a key that seems to be used from many
 * devices, so nothing that tells one caller from another may reach it.
 */
export const PASSED = new Set([
  "accept",
  "accept-language",
  "cache-control",
  "content-encoding",
  "content-type",
  "idempotency-key",
  "if-match",
  "if-modified-since",
  "if-none-match",
  "if-range",
  "if-unmodified-since",
  "prefer",
  "range",
  "x-request-id",
]);

const gzipVerdicts = new LRUCache<string, boolean>({
  max: 100,
  memoMethod: (accepted) =>
    new Negotiator({ headers: { "accept-encoding": accepted } }).encodings(["gzip"]).length > 0,
});

export const acceptsGzip = ({ "accept-encoding": accepted }: IncomingHttpHeaders): boolean =>
  accepted !== undefined && gzipVerdicts.memo(accepted);

export function headersForProvider(request: Incoming, caller: Caller, gzip: boolean): string[] {
  const { headers } = request;
  const agent = headers["user-agent"];
  // prettier-ignore
  const outgoing = [
    "x-api-key", caller.providerKey,
    "x-device-id", caller.deviceId,
    // The MCP server keeps its name, so that its calls are billed as what they are.
    "user-agent", isMcpAgent(agent) ? agent : "forbrug",
    "accept-encoding", gzip ? "gzip" : "identity",
    // RFC 9110, 7.6.3. Earlier hops are left out, since they would describe the caller.
    "via", "1.1 forbrug",
  ];

  if (caller.demoPass) outgoing.push(DEMO_HEADER, caller.demoPass);

  const forThisHop = hopHeadersOf(headers.connection);
  for (const name in headers) {
    const value = headers[name];
    if (typeof value === "string" && PASSED.has(name) && !forThisHop.includes(name))
      outgoing.push(name, value);
  }
  const length = headers["content-length"];
  if (request.body && length) outgoing.push("content-length", length);
  return outgoing;
}
