import ipaddr from "ipaddr.js";
import { Agent, Pool, ProxyAgent, type Dispatcher } from "undici";
import type { Config } from "@/lib/config";
import { bareHost, isLoopback } from "./hosts";

export type Proxies = Config["proxies"];

const LONGEST_CONNECT_MS = 10_000;

/** The proxy's URL, which may hold a login, or nothing if `url` is reached directly. */
export function proxyFor({ http, https, except }: Proxies, url: string | URL): string | undefined {
  const { protocol, hostname, port } = new URL(url);
  const [proxy, usualPort] = protocol === "https:" ? [https, "443"] : [http, "80"];
  // To a proxy, loopback would mean its own machine.
  if (!proxy || isLoopback(hostname)) return undefined;
  const isExcepted = except.some((entry) => covers(entry, bareHost(hostname), port || usualPort));
  return isExcepted ? undefined : proxy;
}

/** An entry of NO_PROXY is `*`, a range, or an address or a domain with an optional port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    const address = ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;
    return address?.kind() === range[0].kind() && address.match(range);
  }
  const [, name = entry, onlyPort = port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  const domain = bareHost(name).replace(/^\*?\./, "");
  return onlyPort === port && (host === domain || host.endsWith(`.${domain}`));
}

/** `timeout` bounds each step of making a connection, in milliseconds. */
export const proxyAgent = (uri: string, timeout: number, factory?: Agent.Options["factory"]) =>
  new ProxyAgent({
    uri,
    factory,
    // Proxies commonly allow tunnels to port 443 alone, so plain HTTP is sent as it is.
    proxyTunnel: false,
    proxyTls: { timeout },
    requestTls: { timeout },
    clientFactory: (origin, options) => new Pool(origin, { ...options, headersTimeout: timeout }),
  });

/**
 * The dispatcher for every outgoing request but the apps' calls. `direct` applies to those that no
 * proxy carries. Its owner must close it.
 */
export const outgoingDispatcher = (
  { proxies }: Pick<Config, "proxies">,
  direct: Pool.Options = {},
): Dispatcher =>
  new Agent({
    factory(origin) {
      const proxy = proxyFor(proxies, origin);
      return proxy ? proxyAgent(proxy, LONGEST_CONNECT_MS) : new Pool(origin, direct);
    },
  });
