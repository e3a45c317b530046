import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { keyProblem, tryKey, type AccountRef } from "./connect-key";
import { requireIntegration } from "./list-integrations";

/** The integration's tokens keep working, and the old key's overage still counts. */
export async function replaceKey(
  runtime: Runtime,
  account: AccountRef,
  input: { integrationId: string; providerKey: string },
  by: Author,
): Promise<void> {
  const { id } = await requireIntegration(runtime, account.id, input.integrationId);
  const { connection, problem } = await tryKey(runtime, account, id, input.providerKey);
  if (problem) throw keyProblem(problem);

  const replaced = await runtime.store.integrations.replaceKey(account.id, id, connection, by);
  if (!replaced) throw keyProblem("key_in_use");
  await runtime.gateway.forgetCallers();
}
