export const MAX_ORIGINS = 20;

/** Reads sites as people list them. A bare name means https, except on one's own machine. */
export function parseOrigins(typed: string): { origins: string[] } | { unreadable: string } {
  const origins = new Set<string>();
  for (const word of typed.split(/[\s\p{Cf},;"']+/u).filter(Boolean)) {
    const scheme = /^(localhost|127\.0\.0\.1)\b/i.test(word) ? "http://" : "https://";
    const url = URL.parse(word.includes("://") ? word : scheme + word);
    const isSite =
      url && /^https?:$/.test(url.protocol) && !url.username && !/\*|%2a/i.test(url.hostname);
    if (!isSite || !/\.|:|^localhost$/.test(url.hostname)) return { unreadable: word };
    origins.add(url.origin);
  }
  return { origins: [...origins] };
}
