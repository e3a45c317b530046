import { randomUUID } from "node:crypto";
import { digestOf, INTEGRATION_TOKEN_PREFIX, newToken } from "@/lib/core/secrets/token";

/** The token to show once, and all that is stored of it. */
export function mintToken(prefix = INTEGRATION_TOKEN_PREFIX) {
  const token = newToken(prefix);
  return { token, stored: { id: randomUUID(), hash: digestOf(token), lastFour: token.slice(-4) } };
}
