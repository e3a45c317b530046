import { MAX_ORIGINS, parseOrigins } from "@/lib/core/input/origins";
import { DAY_MS } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { Problem } from "../problem";
import { requireIntegration } from "./list-integrations";
import { mintToken } from "./mint-token";

export const MAX_TOKENS = 20;

interface IntegrationRef {
  accountId: string;
  integrationId: string;
}

interface TokenRef extends IntegrationRef {
  tokenId: string;
}

/** With `sites`, it is a browser token for those. */
export async function issueToken(
  runtime: Runtime,
  ref: IntegrationRef,
  by: Author,
  sites?: string[],
) {
  const integration = await requireIntegration(runtime, ref.accountId, ref.integrationId);
  if (integration.tokens.filter(({ endsAt }) => endsAt === null).length >= MAX_TOKENS) {
    throw new Problem(409, "too_many_tokens", { values: { most: MAX_TOKENS } });
  }
  const { token, stored } = mintToken();
  await runtime.store.tokens.change(
    integration,
    { issue: { ...stored, origins: sites && readOrigins(sites) } },
    by,
  );
  return { id: stored.id, token };
}

/** With `overlap`, the old token works for another day, so that an app can change without a gap. */
export async function rotateToken(runtime: Runtime, ref: TokenRef, overlap: boolean, by: Author) {
  const { integration, old } = await requireToken(runtime, ref);
  if (old.endsAt !== null) throw new Problem(409, "token_rotated_already");
  const { token, stored } = mintToken();
  const endsAt = new Date(by.atMs + (overlap ? DAY_MS : 0));
  const issue = { ...stored, origins: old.origins?.join(" ") };
  await runtime.store.tokens.change(integration, { issue, end: [old.id, endsAt] }, by);
  await runtime.gateway.forgetCallers();
  return { id: stored.id, token };
}

export async function revokeToken(runtime: Runtime, ref: TokenRef, by: Author): Promise<void> {
  const { integration, old } = await requireToken(runtime, ref);
  await runtime.store.tokens.change(integration, { end: [old.id, new Date(by.atMs)] }, by);
  await runtime.gateway.forgetCallers();
}

function readOrigins(sites: string[]): string {
  const read = parseOrigins(sites.join(" "));
  const refuse = (code: string, values: Record<string, string | number>) =>
    new Problem(400, code, { field: "origins", values });
  if ("unreadable" in read)
    throw refuse("origin_malformed", { site: read.unreadable.slice(0, 80) });
  const { length } = read.origins;
  if (length === 0 || length > MAX_ORIGINS) throw refuse("origin_count", { most: MAX_ORIGINS });
  return read.origins.join(" ");
}

async function requireToken(runtime: Runtime, { accountId, integrationId, tokenId }: TokenRef) {
  const integration = await requireIntegration(runtime, accountId, integrationId);
  const old = integration.tokens.find(({ id }) => id === tokenId);
  if (!old) throw new Problem(404, "token_not_found");
  return { integration, old };
}
