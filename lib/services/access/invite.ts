import type { Account, Role } from "@/lib/core/account";
import { DAY_MS } from "@/lib/core/periods";
import { digestOf, newToken } from "@/lib/core/secrets/token";
import type { Runtime } from "@/lib/runtime/create";
import { Problem } from "@/lib/services/problem";
import type { Author } from "@/lib/store/ledger";

export const INVITATION_DAYS = 7;
const MAX_OPEN = 20;

/** The link is returned this once. Whoever opens it first becomes a member. */
export async function invite({ store, config }: Runtime, account: Account, role: Role, by: Author) {
  if (account.isDemo) throw new Problem(409, "demo_is_private");
  if ((await store.invitations.list(account.id, new Date(by.atMs))).length >= MAX_OPEN) {
    throw new Problem(409, "too_many_invitations", { values: { most: MAX_OPEN } });
  }
  const token = newToken("invitation");
  const expiresAt = new Date(by.atMs + INVITATION_DAYS * DAY_MS);
  const invitation = { accountId: account.id, hash: digestOf(token), role, expiresAt };
  const { id } = await store.invitations.create(invitation, by);
  return {
    id,
    url: `${config.publicUrl}/invitation?token=${token}`,
    expiresAt: expiresAt.toISOString(),
  };
}

export async function withdrawInvitation(
  { store }: Runtime,
  accountId: string,
  id: string,
  by: Author,
) {
  if (!(await store.invitations.withdraw(accountId, id, by)))
    throw new Problem(404, "invitation_spent");
}
