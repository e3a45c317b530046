import type { Runtime } from "@/lib/runtime/current";
import type { Author } from "@/lib/store/ledger";
import { requireIntegration } from "./list-integrations";

/** Its key and tokens are forgotten. Its history and its spend stay. */
export async function removeIntegration(
  runtime: Runtime,
  accountId: string,
  integrationId: string,
  by: Author,
): Promise<void> {
  await requireIntegration(runtime, accountId, integrationId);
  await runtime.store.integrations.remove(accountId, integrationId, by);
  await runtime.gateway.forgetCallers();
}
