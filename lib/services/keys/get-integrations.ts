import type { IntegrationList } from "@/lib/contracts/schemas/keys";
import { leastSharePercent } from "@/lib/core/ledger/least-share";
import { monthOf } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { getUsage } from "../usage/get-usage";
import { listIntegrations } from "./list-integrations";

export async function getIntegrations(
  runtime: Runtime,
  accountId: string,
): Promise<IntegrationList> {
  const month = monthOf(runtime.clock());
  const book = await runtime.store.ledger.read(accountId, month);
  const usage = await getUsage(runtime, accountId, { month });
  const calls = new Map(usage.integrations.map(({ id, calls }) => [id, calls]));
  const integrations = await listIntegrations(runtime, accountId);
  return {
    integrations: integrations.map((each) => ({
      ...each,
      callsThisMonth: calls.get(each.id) ?? 0,
      leastSharePercent: leastSharePercent(book, each.id),
    })),
  };
}
