import type { DeletionObstacle } from "@/lib/contracts/schemas/recovery";
import type { Runtime } from "@/lib/runtime/current";
import { changeMember } from "@/lib/services/access/change-member";
import { deleteDemo } from "@/lib/services/demo/delete-demo";
import { Problem } from "@/lib/services/problem";
import { confirmUser } from "./confirm-user";
import type { SignedInUser } from "./sessions";

const NAMES_SHOWN = 5;

/** Why a login cannot be deleted as things stand, or null if it can. */
export async function obstacleToDeleting(
  { store }: Runtime,
  userId: string,
): Promise<DeletionObstacle | null> {
  const alone = await store.profiles.ownedAlone(userId);
  if (alone.length > 0) {
    const names = alone.slice(0, NAMES_SHOWN).join(", ");
    const more = Math.max(0, alone.length - NAMES_SHOWN);
    return { code: "only_owner", values: { names, more, count: alone.length } };
  }
  // With no user left, the old set-up link would work again for whoever has kept it.
  return (await store.profiles.isLastFounder(userId)) ? { code: "last_founder" } : null;
}

/** The user leaves each account as they would by hand, so all that ends with a membership ends. */
export async function deleteUser(
  runtime: Runtime,
  user: SignedInUser,
  password?: string,
): Promise<void> {
  const { store, clock } = runtime;
  const obstacle = await obstacleToDeleting(runtime, user.id);
  if (obstacle) throw new Problem(409, obstacle.code, { values: obstacle.values });
  await confirmUser(runtime, user, password);

  for (const { id, isDemo } of await store.accounts.listFor(user.id)) {
    if (isDemo) await deleteDemo(runtime, id);
    else await changeMember(runtime, id, user.id, null, { email: user.email, atMs: clock() });
  }
  const problem = await store.profiles.remove(user.id);
  if (problem) throw new Problem(409, problem);
}
