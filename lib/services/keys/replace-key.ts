import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { tryKey, type AccountRef, type KeyInput } from "./connect-key";
import { keyInUse } from "./key-problems";
import { noSuchIntegration, requireIntegration } from "./list-integrations";

/** The integration's tokens keep working, and the old key's overage still counts. */
export async function replaceKey(
  runtime: Runtime,
  account: AccountRef,
  input: KeyInput & { integrationId: string },
  by: Author,
): Promise<void> {
  const { id } = await requireIntegration(runtime, account.id, input.integrationId);
  const key = await tryKey(runtime, account, input, by);

  const outcome = await runtime.store.integrations.replaceKey(account.id, id, key, by);
  if (outcome === "removed") throw noSuchIntegration();
  if (outcome === "taken") throw await keyInUse(runtime, account.id, key.keyId, by);
  await runtime.gateway.forgetCallers();
}
