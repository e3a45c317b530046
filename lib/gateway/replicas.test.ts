import { expect, it } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { PRUNE } from "@/lib/jobs";
import { runJob } from "@/lib/jobs/schedule";
import { revokeToken } from "@/lib/services/keys/change-tokens";
import { listIntegrations } from "@/lib/services/keys/list-integrations";
import { getStatus } from "@/lib/services/status/get-status";
import { AppClient } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { Ledger } from "./ledger";

async function twoReplicas() {
  const forbrug = await install({ plan: "basis" });
  const here = await forbrug.connect();
  const replica = await forbrug.startReplica();
  return { forbrug, replica, here, there: new AppClient(() => replica.url, here.token) };
}

it("refuses a revoked token on another replica within a second", async () => {
  const { forbrug, here, there } = await twoReplicas();
  const { runtime, account, by } = forbrug;
  expect((await there.call()).status).toBe(200);
  const [{ tokens }] = await listIntegrations(runtime, account.id);
  await revokeToken(
    runtime,
    { accountId: account.id, integrationId: here.id, tokenId: tokens[0].id },
    by(),
  );
  forbrug.clock.advance(1_000);
  expect((await there.call()).status).toBe(401);
});

it("shows the same counts and headroom on each", async () => {
  const { forbrug, replica, here, there } = await twoReplicas();
  await here.burst(20);
  await forbrug.status();
  await there.burst(9);
  await replica.runtime.gateway.flush(forbrug.account.id);
  const status = await getStatus(replica.runtime, forbrug.account.id);
  expect(status.buckets).toMatchObject([{ used: 30, outside: 0, minuteRemaining: 1_670 }]);
  expect(await forbrug.status()).toEqual(status);
});

it("lets one replica claim each period of a background job", async () => {
  const { forbrug, replica } = await twoReplicas();
  for (const period of [new Date(0), new Date(60_000)]) {
    const claims = [];
    for (const { runtime } of [forbrug, replica])
      claims.push(await runtime.store.settings.claim("job", period));
    expect(claims).toEqual([true, false]);
  }
});

it("prunes minutes after three days, and keeps the days and their peaks", async () => {
  const { forbrug, here } = await twoReplicas();
  await here.burst(5);
  const today = (await forbrug.usage()).days.at(-1);
  forbrug.clock.advance(3 * DAY_MS + 60_000);
  await runJob(forbrug.runtime, PRUNE);
  expect(await forbrug.db.read.usageMinute.count()).toBe(0);
  expect((await forbrug.usage()).days.at(-4)).toEqual(today);
});

it("admits in the same commit the calls that come while it waits for the lock", async () => {
  const forbrug = await install({ plan: "basis" });
  await forbrug.connect();
  const { id: integrationId, keyId } = await forbrug.db.read.integration.findFirst();
  const call = { integrationId, keyId, channel: "api", endpoint: "adresser", isKeyCheck: false };
  const waitingForLock = [];
  const ledger = new Ledger({
    clock: forbrug.runtime.clock,
    transact: (work) =>
      new Promise((unlock) => waitingForLock.push(unlock)).then(() =>
        forbrug.runtime.store.ledger.transact(forbrug.account.id, work),
      ),
  });

  const first = ledger.admit(call);
  await expect.poll(() => waitingForLock).toHaveLength(1);
  const late = ledger.admit(call);
  waitingForLock[0]();
  expect(await Promise.all([first, late])).toMatchObject([{ claim: call }, { claim: call }]);
  expect((await forbrug.usage()).total.calls).toBe(3);
});
