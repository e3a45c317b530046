export interface Target {
  path: string;
  /** What goes to the provider: the client's own bytes, less the token. */
  forwarded: string;
  /** From `?api_key=`. */
  token?: string;
}

const ABSOLUTE_FORM = /^https?:\/\/[^/?]*/i;
/** From a base URL that ends in a slash. */
const EXTRA_SLASHES = /^\/+/;
const RAW_BYTE = /[\x80-\xff]/g;

const PLAIN = /^\/(?!\/)[!-~]*$/;
/** A quick test for `api_key` in the query. It is far cheaper than percent-decoding every name. */
const MAY_HOLD_TOKEN = /[?&](a|%61)[^=&?]*[y9]=/;

const escapeByte = (byte: string) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;

/** Splits a request target without normalising it: `%20`, `+` and bare flags all stay as sent. */
export function parseTarget(raw: string): Target {
  // A server must accept the absolute form (RFC 9112, 3.2.2), and curl sends `dør` unescaped.
  const target = PLAIN.test(raw)
    ? raw
    : raw.replace(ABSOLUTE_FORM, "").replace(EXTRA_SLASHES, "/").replace(RAW_BYTE, escapeByte);
  const mark = target.indexOf("?");
  if (mark < 0) return { path: target, forwarded: target, token: undefined };

  const path = target.slice(0, mark);
  if (!MAY_HOLD_TOKEN.test(target)) return { path, forwarded: target, token: undefined };
  const kept: string[] = [];
  let token: string | undefined;
  for (const pair of target.slice(mark + 1).split("&")) {
    const value = MAY_HOLD_TOKEN.test(`&${pair}`) ? new URLSearchParams(pair).get("api_key") : null;
    if (value === null) kept.push(pair);
    else token ||= value;
  }
  return { path, forwarded: kept.length > 0 ? `${path}?${kept.join("&")}` : path, token };
}
