export const MAX_ORIGINS = 20;

/** `URL` also takes hosts that no site can have, such as `shop..dk` and `*.shop.dk`. */
const LABEL = /^(?!-)[\w-]{1,63}(?<!-)$/;

function isHost(hostname: string): boolean {
  if (hostname === "localhost" || hostname.startsWith("[")) return true;
  const labels = hostname.split(".");
  return labels.length > 1 && labels.every((label) => LABEL.test(label));
}

/** Reads sites as people list them. A bare name means https, except on one's own machine. */
export function parseOrigins(typed: string): { origins: string[] } | { unreadable: string } {
  const origins = new Set<string>();
  for (const word of typed.split(/[\s\p{Cf},;"']+/u).filter(Boolean)) {
    const scheme = /^(localhost|127\.0\.0\.1)\b/i.test(word) ? "http://" : "https://";
    const url = URL.parse(word.includes("://") ? word : scheme + word);
    // A full stop after the last name ends the sentence, and is no part of the host.
    if (url) url.hostname = url.hostname.replace(/\.$/, "");
    const isSite = url && /^https?:$/.test(url.protocol) && !url.username && isHost(url.hostname);
    if (!isSite) return { unreadable: word };
    origins.add(url.origin);
  }
  return { origins: [...origins] };
}
