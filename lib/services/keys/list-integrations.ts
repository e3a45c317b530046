import type { KeyKind, KeyState } from "@/lib/core/provider/provider-key";
import type { Runtime } from "@/lib/runtime/current";
import type { IntegrationOptions } from "@/lib/store/integrations";
import { Problem } from "../problem";

export interface IntegrationView extends IntegrationOptions {
  id: string;
  name: string;
  createdAt: string;
  key: { id: string; kind: KeyKind; lastFour: string; state: KeyState; deviceId: string } | null;
  /** `endsAt` is set while a rotated token overlaps with its successor. */
  tokens: {
    id: string;
    lastFour: string;
    createdAt: string;
    endsAt: string | null;
    origins: string[] | null;
  }[];
}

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
