import { randomUUID } from "node:crypto";
import { alertOf } from "@/lib/core/alerts/alert";
import type { Runtime } from "@/lib/runtime/create";
import { Problem } from "@/lib/services/problem";
import type { Author } from "@/lib/store/ledger";
import { deliver } from "./deliver";

async function requireChannel({ store }: Runtime, accountId: string, channelId: string) {
  const channel = (await store.alertChannels.list(accountId)).find(({ id }) => id === channelId);
  if (!channel) throw new Problem(404, "channel_not_found");
  return channel;
}

export async function removeChannel(
  runtime: Runtime,
  accountId: string,
  channelId: string,
  by: Author,
) {
  await runtime.store.alertChannels.remove(await requireChannel(runtime, accountId, channelId), by);
}

/** Goes through the outbox like any alert, but at once and without retries. */
export async function testChannel(runtime: Runtime, accountId: string, channelId: string) {
  await requireChannel(runtime, accountId, channelId);
  const test = alertOf("test", [randomUUID()], {});
  const alertId = await runtime.store.alerts.raise(
    accountId,
    test,
    [channelId],
    new Date(runtime.clock()),
  );
  if (alertId) await deliver(runtime, { alertId, channelId, attempts: 0 });
}
