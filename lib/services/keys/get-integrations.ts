import type { IntegrationList } from "@/lib/contracts/schemas/keys";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { getUsage } from "../usage/get-usage";
import { listIntegrations } from "./list-integrations";

export async function getIntegrations(
  runtime: Runtime,
  accountId: string,
): Promise<IntegrationList> {
  const usage = await getUsage(runtime, accountId, { month: monthOf(runtime.clock()) });
  const calls = new Map(usage.integrations.map(({ id, calls }) => [id, calls]));
  const integrations = await listIntegrations(runtime, accountId);
  return {
    integrations: integrations.map((each) => ({
      ...each,
      callsThisMonth: calls.get(each.id) ?? 0,
    })),
  };
}
