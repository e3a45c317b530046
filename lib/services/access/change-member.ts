import type { Role } from "@/lib/core/account";
import type { Runtime } from "@/lib/runtime/create";
import { Problem } from "@/lib/services/problem";
import type { Author } from "@/lib/store/ledger";

/** Null removes the member. It holds from their next request, since each reads the membership. */
export async function changeMember(
  { store }: Runtime,
  accountId: string,
  userId: string,
  role: Role | null,
  by: Author,
): Promise<void> {
  const problem = await store.members.change(accountId, userId, role, by);
  if (problem) throw new Problem(problem === "last_owner" ? 409 : 404, problem);
}
