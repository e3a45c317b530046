import type { Account } from "@/lib/core/account";
import { MINUTE_MS } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/secrets/token";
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

/** The tokens whose use is being written, so that a burst of reads makes one write. */
const beingNoted = new Set<string>();

/** The account that a token may read. Its use is noted once a minute, and no read waits for that. */
export async function accountOfApiToken(
  { store, clock, log }: Runtime,
  token: string,
): Promise<Account | null> {
  const found = await store.apiTokens.find(digestOf(token));
  if (!found) return null;
  const { id, lastUsedMs, account } = found;
  if (Math.abs(clock() - Number(lastUsedMs)) >= MINUTE_MS && !beingNoted.has(id)) {
    beingNoted.add(id);
    store.apiTokens
      .noteUse(id, clock())
      .catch((error: unknown) => log.warn({ err: error }, "An API token's use was not recorded"))
      .finally(() => beingNoted.delete(id));
  }
  return account;
}
