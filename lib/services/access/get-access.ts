import type { Runtime } from "@/lib/runtime/create";

/** The answer of `GET /api/accounts/{id}/access`. */
export type AccessView = Awaited<ReturnType<typeof getAccess>>;

const CHANGES_SHOWN = 200;

/** Who and what can reach an account, and what they have changed. */
export async function getAccess({ store, clock }: Runtime, accountId: string) {
  const [members, invitations, apiTokens, changes] = await Promise.all([
    store.members.list(accountId),
    store.invitations.list(accountId, new Date(clock())),
    store.apiTokens.list(accountId),
    store.changes.latest(accountId, CHANGES_SHOWN),
  ]);
  return {
    members,
    invitations: invitations.map((it) => ({ ...it, expiresAt: it.expiresAt.toISOString() })),
    apiTokens: apiTokens.map((it) => ({ ...it, createdAt: it.createdAt.toISOString() })),
    changes,
  };
}
