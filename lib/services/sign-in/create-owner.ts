import { cleanEmail, isEmail } from "@/lib/core/credentials";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { User } from "@/lib/store/users";
import { hashNewPassword } from "./passwords";

/** Makes the first user, once. It asks for no token: a request goes through `claimSetup`. */
export async function createOwner(
  runtime: Runtime,
  typed: { email: string; password: string },
): Promise<User> {
  const email = cleanEmail(typed.email);
  if (!isEmail(email)) throw new Problem(400, "invalid_email", { field: "email" });
  const passwordHash = await hashNewPassword(typed.password);
  const owner = await runtime.store.users.createFirst(email, passwordHash, runtime.clock());
  if (!owner) throw new Problem(409, "already_set_up");
  return owner;
}
