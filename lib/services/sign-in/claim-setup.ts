import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { User } from "@/lib/store/users";
import { createOwner } from "./create-owner";
import { isSetUp, setupTokenOf } from "./setup-link";
import { isSameSecret, throttled } from "./throttle";

interface Claim {
  /** The token, or the whole link that holds it. */
  setupToken: string;
  email: string;
  password: string;
}

export async function claimSetup(runtime: Runtime, claim: Claim, peer: string): Promise<User> {
  if (await isSetUp(runtime)) throw new Problem(409, "already_set_up");
  const token = URL.parse(claim.setupToken)?.searchParams.get("token") ?? claim.setupToken.trim();
  const limits = [{ subject: ["set-up", peer], failures: 50 }];
  const accepted = await throttled(runtime, { queue: "strangers", limits }, () =>
    Promise.resolve(isSameSecret(token, setupTokenOf(runtime)) || null),
  );
  if (!accepted) throw new Problem(403, "wrong_setup_token", { field: "setupToken" });
  return createOwner(runtime, claim);
}
