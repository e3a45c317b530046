const HERE = "http://forbrug.invalid";

/** The path and query of an address, so that following it cannot leave this site. */
export function localPath(address: string | null | undefined): string {
  const url = URL.parse(address ?? "/", HERE);
  // Browsers read a leading "//" as the start of another host.
  return url ? `/${url.pathname.replace(/^[/\\]+/, "")}${url.search}` : "/";
}

/** The origin as the caller sees it. Only for replies to that caller, who could have made it up. */
export function originInUse({ headers }: Request, fallback: string): string {
  const first = (name: string) => headers.get(name)?.split(",")[0]?.trim();
  const scheme = first("x-forwarded-proto") === "https" ? "https" : "http";
  const host = first("x-forwarded-host") ?? first("host") ?? "";
  return (URL.parse(first("origin") ?? "") ?? URL.parse(`${scheme}://${host}`))?.origin ?? fallback;
}

/** The client's address, which the server writes over anything that the caller sent. */
export const peerOf = ({ headers }: Request): string => headers.get("x-forbrug-peer") ?? "";
