import { randomBytes } from "node:crypto";
import { cleanEmail } from "@/lib/core/input/credentials";
import type { Runtime } from "@/lib/runtime/current";
import { hashNewPassword } from "./passwords";

/** For whoever runs the server. Returns a generated password, or null if there is no such user. */
export async function resetPassword(runtime: Runtime, email: string): Promise<string | null> {
  const { store } = runtime;
  const found = await store.users.credentialsOf(cleanEmail(email));
  if (!found) return null;
  const password = randomBytes(12).toString("hex");
  await store.users.setPassword(found.user.id, await hashNewPassword(runtime, password));
  return password;
}
