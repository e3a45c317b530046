import ipaddr from "ipaddr.js";

/** False for loopback, private, link-local and other special ranges, in any of IPv6's disguises. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  // All of IPv6 outside 2000::/3 is reserved, though not all of it has a name.
  const assigned = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
  return assigned && parsed.range() === "unicast";
}

/** Whether a URL's host is private on its face. Any other name is judged when it is looked up. */
export function isPrivateHost({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host);
}
