import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";

/** The socket's address or, behind trusted proxies, the one that the outermost of them saw. */
export function clientAddress(trustedProxies: string[]) {
  const trust = proxyAddress.compile(trustedProxies);
  return (message: IncomingMessage): string => proxyAddress(message, trust);
}
