import type { IntegrationView } from "@/lib/contracts/schemas/keys";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "../problem";

/** The integrations that have not been removed, with nothing secret in them. */
export async function listIntegrations(
  { store, clock }: Runtime,
  accountId: string,
): Promise<IntegrationView[]> {
  const integrations = await store.integrations.list(accountId);
  const tokens = await store.tokens.list(accountId, new Date(clock()));
  return integrations
    .filter(({ removedAt }) => removedAt === null)
    .map(({ id, createdAt, removedAt, ...fields }) => ({
      id,
      ...fields,
      createdAt: createdAt.toISOString(),
      tokens: tokens
        .filter(({ integrationId }) => integrationId === id)
        .map((token) => ({
          id: token.id,
          lastFour: token.lastFour,
          createdAt: token.createdAt.toISOString(),
          origins: token.origins?.split(" ") ?? null,
          endsAt: token.revokedAt?.toISOString() ?? null,
        })),
    }));
}

export async function requireIntegration(runtime: Runtime, accountId: string, id: string) {
  const found = (await listIntegrations(runtime, accountId)).find((each) => each.id === id);
  if (!found) throw new Problem(404, "integration_not_found");
  return { ...found, accountId };
}
