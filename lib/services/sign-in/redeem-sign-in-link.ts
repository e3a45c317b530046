import { digestOf } from "@/lib/core/secrets/token";
import type { Runtime } from "@/lib/runtime/current";
import type { User } from "@/lib/store/users";

export async function redeemSignInLink(runtime: Runtime, token: string): Promise<User | null> {
  const userId = await runtime.store.signInLinks.use(digestOf(token), runtime.clock());
  return userId === null ? null : runtime.store.users.find(userId);
}
