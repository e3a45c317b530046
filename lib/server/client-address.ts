import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddress from "proxy-addr";

/** The socket's address or, behind trusted proxies, the one that the outermost of them saw. */
export function clientAddress(trustedProxies: string[]) {
  const isTrusted = proxyAddress.compile(trustedProxies);
  return ({ socket, headers }: IncomingMessage): string => {
    let address = socket.remoteAddress ?? "";
    // Each proxy adds to the end, and Node joins several headers with commas.
    const hops = headers["x-forwarded-for"]?.toString().match(/[^\s,]+/g);
    while (hops?.length && isTrusted(address, 0)) {
      const earlier = addressIn(hops.pop() ?? "");
      // What stands before an `unknown` was written by someone whom nobody vouches for.
      if (!earlier) break;
      address = earlier;
    }
    return address;
  };
}

/** Reads `198.51.100.7:50007`, `[2001:db8::7]:50007` and `::ffff:198.51.100.7`, also in quotes. */
function addressIn(hop: string): string | undefined {
  const text = hop.replace(/^"?\[?|(\](:\d+)?)?"?$/g, "").replace(/^::ffff:(?=\d+\.)/i, "");
  return [text, text.replace(/:\d+$/, "")].find((address) => isIP(address));
}
