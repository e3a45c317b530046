import type { Runtime } from "@/lib/runtime/create";
import { MAX_TOKENS } from "@/lib/services/keys/change-tokens";
import { cleanName } from "@/lib/services/keys/clean-name";
import { mintToken } from "@/lib/services/keys/mint-token";
import { Problem } from "@/lib/services/problem";
import type { Author } from "@/lib/store/ledger";

export async function issueApiToken(
  { store }: Runtime,
  accountId: string,
  name: string,
  by: Author,
) {
  if ((await store.apiTokens.list(accountId)).length >= MAX_TOKENS) {
    throw new Problem(409, "too_many_tokens", { values: { most: MAX_TOKENS } });
  }
  const { token, stored } = mintToken("forbrug-read");
  await store.apiTokens.create(accountId, cleanName(name), stored, by);
  return { id: stored.id, token };
}

export async function revokeApiToken(
  { store }: Runtime,
  accountId: string,
  id: string,
  by: Author,
) {
  if (!(await store.apiTokens.revoke(accountId, id, by))) throw new Problem(404, "token_not_found");
}
