import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { User } from "@/lib/store/users";
import { browserProof, checkPassword } from "./check-password";
import { hashNewPassword } from "./passwords";

/** Ends all of the user's logins. The caller makes a new one from the user that is returned. */
export async function changePassword(
  runtime: Runtime,
  { id, email }: User,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<User> {
  const visitor = { peer: "", proof: browserProof(runtime, email) };
  if (!(await checkPassword(runtime, { email, password: currentPassword }, visitor))) {
    throw new Problem(403, "wrong_password", { field: "currentPassword" });
  }
  return runtime.store.users.setPassword(id, await hashNewPassword(runtime, password));
}
