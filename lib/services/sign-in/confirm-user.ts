import { MINUTE_MS } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import { browserProof, checkPassword } from "./check-password";
import type { SignedInUser } from "./sessions";

export const RECENT_MINUTES = 10;

/**
 * For a change that a stolen cookie must not be enough for. It takes the user's password or, from
 * one who has none, a session that is only minutes old.
 */
export async function confirmUser(
  runtime: Runtime,
  { email, hasPassword, session }: SignedInUser,
  currentPassword = "",
): Promise<void> {
  if (hasPassword) {
    const visitor = { peer: "", proof: browserProof(runtime, email) };
    if (await checkPassword(runtime, { email, password: currentPassword }, visitor)) return;
    throw new Problem(403, "wrong_password", { field: "currentPassword" });
  }
  if (runtime.clock() - session.createdAt.getTime() > RECENT_MINUTES * MINUTE_MS)
    throw new Problem(403, "session_too_old", { values: { minutes: RECENT_MINUTES } });
}
