import { randomUUID } from "node:crypto";
import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { cleanName } from "./clean-name";
import { keyProblem, tryKey, type AccountRef } from "./connect-key";
import { mintToken } from "./mint-token";

export async function addIntegration(
  runtime: Runtime,
  account: AccountRef,
  input: { name: string; providerKey: string },
  by: Author,
): Promise<{ id: string; token: string }> {
  const { integrations } = runtime.store;
  const integration = { id: randomUUID(), accountId: account.id, name: cleanName(input.name) };
  const tried = await tryKey(runtime, account, integration.id, input.providerKey);

  const { token, stored } = mintToken();
  if (!tried.problem) {
    const created = await integrations.create({ ...integration, ...tried.connection }, stored, by);
    if (created) return { id: integration.id, token };
  }

  if (tried.counted) await integrations.createRemoved(integration, new Date(by.atMs));
  throw keyProblem(tried.problem ?? "key_in_use");
}
