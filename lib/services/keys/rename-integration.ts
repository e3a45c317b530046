import type { Runtime } from "@/lib/runtime/current";
import { cleanName } from "./clean-name";
import { requireIntegration } from "./list-integrations";

export async function renameIntegration(
  runtime: Runtime,
  accountId: string,
  integrationId: string,
  name: string,
): Promise<void> {
  await requireIntegration(runtime, accountId, integrationId);
  await runtime.store.integrations.rename(accountId, integrationId, cleanName(name));
}
