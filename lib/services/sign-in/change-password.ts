import type { Runtime } from "@/lib/runtime/current";
import type { User } from "@/lib/store/users";
import { confirmUser } from "./confirm-user";
import type { SignedInUser } from "./sessions";
import { hashNewPassword } from "./passwords";

/** Ends all of the user's sessions. The caller makes a new one from the user that is returned. */
export async function changePassword(
  runtime: Runtime,
  user: SignedInUser,
  { currentPassword, password }: { currentPassword?: string; password: string },
): Promise<User> {
  await confirmUser(runtime, user, currentPassword);
  return runtime.store.users.setPassword(user.id, await hashNewPassword(runtime, password));
}
