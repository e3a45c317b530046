import type { AccessView } from "@/lib/contracts/schemas/access";
import { lastUseOf } from "@/lib/core/usage/last-use";
import type { Runtime } from "@/lib/runtime/create";

const CHANGES_SHOWN = 200;

/** Who and what can reach an account, and what they have changed. */
export async function getAccess({ store, clock }: Runtime, accountId: string): Promise<AccessView> {
  const [members, invitations, apiTokens, changes] = await Promise.all([
    store.members.list(accountId),
    store.invitations.list(accountId, new Date(clock())),
    store.apiTokens.list(accountId),
    store.changes.latest(accountId, CHANGES_SHOWN),
  ]);
  return {
    members,
    invitations: invitations.map((it) => ({ ...it, expiresAt: it.expiresAt.toISOString() })),
    apiTokens: apiTokens.map(({ lastUsedMs, ...it }) => ({
      ...it,
      ...lastUseOf(lastUsedMs),
      createdAt: it.createdAt.toISOString(),
    })),
    changes,
  };
}
