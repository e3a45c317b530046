import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { User } from "@/lib/store/users";
import { hashNewPassword } from "./passwords";
import { readEmail } from "./read-email";

/** Makes the first user, once. It asks for no token: a request goes through `claimSetup`. */
export async function createOwner(
  runtime: Runtime,
  typed: { email: string; password: string },
): Promise<User> {
  const email = readEmail(typed.email);
  const passwordHash = await hashNewPassword(runtime, typed.password);
  const owner = await runtime.store.users.createFirst(email, passwordHash, runtime.clock());
  if (!owner) throw new Problem(409, "already_set_up");
  return owner;
}
