import ipaddr from "ipaddr.js";

/** A host name or an address, without the brackets of IPv6 or the final dot of a full name. */
export const bareHost = (host: string) => host.replace(/^\[|\]$|\.$/g, "").toLowerCase();

export function isLoopback(host: string): boolean {
  const bare = bareHost(host);
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() === "loopback" : bare === "localhost";
}

/** Whether a name could exist on the internet, which `web-1` and `db.internal` cannot. */
export const isInternetName = (host: string): boolean =>
  /\.(?!(local|localhost|localdomain|internal|lan|home|corp|arpa|svc)$)[a-z][\w-]*$/.test(
    bareHost(host),
  );
