import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

const BASE_HEADERS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  // Set-up and sign-in links carry a token.
  "referrer-policy": "same-origin",
  "permissions-policy": "camera=(), geolocation=(), microphone=()",
};

/** Sets the dashboard's security headers. Only scripts that carry this reply's nonce may run. */
export function securePage(
  request: IncomingMessage,
  response: ServerResponse,
  { dev, https }: { dev: boolean; https: boolean },
): void {
  const nonce = randomBytes(16).toString("base64");
  const policy = [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    // Charts and menus are placed with style attributes.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");

  // Next.js takes the nonce for its own scripts from the request.
  request.headers["content-security-policy"] = policy;
  response.setHeaders(
    new Map(Object.entries({ ...BASE_HEADERS, "content-security-policy": policy })),
  );
  if (https) response.setHeader("strict-transport-security", "max-age=31536000");
}
