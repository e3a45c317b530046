import { MINUTE_MS } from "@/lib/core/periods";
import { digestOf, newToken } from "@/lib/core/secrets/token";
import type { Runtime } from "@/lib/runtime/current";

export const LINK_LIFE_MS = 60 * MINUTE_MS;

/** An address that signs the user in, once. */
export async function createSignInLink(runtime: Runtime, userId: string): Promise<string> {
  const token = newToken("link");
  await runtime.store.signInLinks.replace(userId, digestOf(token), runtime.clock() + LINK_LIFE_MS);
  return `${runtime.config.publicUrl}/login/link?token=${token}`;
}
