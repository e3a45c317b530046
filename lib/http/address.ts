const HERE = "http://forbrug.invalid";

/** The path and query of an address, so that following it cannot leave this site. */
export function localPath(address: string | null | undefined): string {
  const url = URL.parse(address ?? "/", HERE);
  // Browsers read a leading "//" as the start of another host.
  return url ? `/${url.pathname.replace(/^[/\\]+/, "")}${url.search}` : "/";
}

/** The origin that the caller's headers name. It can be forged, so use it only in the reply. */
export function originInUse({ headers }: Request, fallback: string): string {
  const first = (name: string) => headers.get(name)?.split(",")[0]?.trim();
  const scheme = first("x-forwarded-proto") === "https" ? "https" : "http";
  const host = first("x-forwarded-host") ?? first("host") ?? "";
  return (URL.parse(first("origin") ?? "") ?? URL.parse(`${scheme}://${host}`))?.origin ?? fallback;
}

/** The client's IP address. Our server sets this header, and replaces any that the caller sent. */
export const peerOf = ({ headers }: Request): string => headers.get("x-forbrug-peer") ?? "";
