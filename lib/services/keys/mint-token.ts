import { randomUUID } from "node:crypto";
import { digestOf, INTEGRATION_TOKEN_PREFIX, newToken } from "@/lib/core/token";

/** The token to show once, and all that is stored of it. */
export function mintToken() {
  const token = newToken(INTEGRATION_TOKEN_PREFIX);
  return { token, stored: { id: randomUUID(), hash: digestOf(token), lastFour: token.slice(-4) } };
}
