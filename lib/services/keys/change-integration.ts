import { z } from "zod";
import { MAX_CALLS } from "@/lib/core/input/typed-amount";
import { WHOLE_CAP_PERCENT } from "@/lib/core/ledger/book";
import type { Runtime } from "@/lib/runtime/create";
import type { Author } from "@/lib/store/ledger";
import { cleanName } from "./clean-name";
import { requireIntegration } from "./list-integrations";

/** What is left out stays as it is. */
export const integrationChange = z
  .strictObject({
    name: z.string(),
    cache: z.boolean(),
    batch: z.boolean(),
    monthlyLimit: z.int().min(0).max(MAX_CALLS).nullable(),
    capSharePercent: z.int().min(0).max(WHOLE_CAP_PERCENT),
  })
  .partial();

export async function changeIntegration(
  runtime: Runtime,
  accountId: string,
  integrationId: string,
  change: z.infer<typeof integrationChange>,
  by: Author,
): Promise<void> {
  await requireIntegration(runtime, accountId, integrationId);
  const name = change.name === undefined ? undefined : cleanName(change.name);
  await runtime.store.integrations.change(accountId, integrationId, { ...change, name }, by);
  await runtime.gateway.forgetCallers();
}

/** Its stored replies can no longer be found, on any replica. */
export async function purgeCache(
  runtime: Runtime,
  accountId: string,
  integrationId: string,
): Promise<void> {
  await requireIntegration(runtime, accountId, integrationId);
  await runtime.store.integrations.purgeCache(accountId, integrationId);
  await runtime.gateway.forgetCallers();
}
