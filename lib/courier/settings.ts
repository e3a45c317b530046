import { z } from "zod";

const ENCODE =
  "has a /, ?, # or % in its login. Percent-encode it: %2F for /, %3F for ?, %23 for # and %25 for %";

/** Such a character ends the host, so `smtp://me:25/x@host` would go to port 25 on "me". */
function hasBrokenLogin(text: string): boolean {
  const url = URL.parse(text);
  if (!url) return /:\/\/.*[/?#].*@/.test(text);
  return [url.pathname, url.hash, ...url.searchParams.keys()].some((part) => part.includes("@"));
}

export const smtpUrl = z
  .string()
  .refine((text) => !hasBrokenLogin(text), ENCODE)
  .pipe(
    z.url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: "must be like smtps://user:password@host:465",
    }),
  );

/** As curl reads it: `proxy:3128` means `http://proxy:3128`. */
export const proxyUrl = z
  .string()
  .transform((text) => (text.includes("://") ? text : `http://${text}`))
  .refine((text) => !hasBrokenLogin(text) && !/%(?![\da-f]{2})/i.test(text), ENCODE)
  .pipe(z.url({ protocol: /^https?$/, error: "must be an HTTP proxy, like http://host:3128" }));
