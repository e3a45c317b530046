const SAFE_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

/**
 * Whether a browser sent this change on behalf of another origin. Another port counts as one.
 * Browsers name the sender of every change, so a request that names none comes from a script.
 */
export function isCrossSiteChange({ method, headers }: Request, publicUrl: string): boolean {
  if (SAFE_METHODS.has(method)) return false;
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";

  const origin = headers.get("origin");
  if (!origin || origin === publicUrl) return false;
  const host = URL.parse(origin)?.host;
  return host !== headers.get("host") && host !== headers.get("x-forwarded-host");
}
