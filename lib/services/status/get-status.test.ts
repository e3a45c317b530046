import { expect, test } from "vitest";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { replaceKey } from "@/lib/services/keys/replace-key";
import { AS_MCP } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";

test("an account without a key has no bucket, and its plan is not known", async () => {
  expect(await (await install({ at: "2026-11-15T12:00:00Z" })).status()).toMatchObject({
    planKnown: false,
    overageDkk: "0.000",
    buckets: [],
    now: "2026-11-15T12:00:00.000Z",
    resetsAt: "2026-12-01T00:00:00.000Z",
  });
});

test("Hobby's shared bucket names each of its integrations, and has grace", async () => {
  const site = await install();
  await site.connect();
  await site.connect({ name: "CRM", used: 2_001 });

  const { buckets } = await site.status();
  expect(buckets).toMatchObject([
    { limit: 2_000, used: 2_001, outside: 1_999, state: "grace", graceRemaining: 399 },
  ]);
  expect(buckets[0]?.integrations.map(({ name }) => name).sort()).toEqual(["CRM", "Checkout"]);
});

test("a paid bucket shows its overage and what the cap leaves", async () => {
  const site = await install({ plan: "basis" });
  const app = await site.connect({ used: 59_999 });
  await site.setBudget(capDkk(1));
  await app.burst(126);

  expect(await site.status()).toMatchObject({
    plan: "basis",
    overageDkk: "0.125",
    overageAtLeast: false,
    budget: { mode: "cap_dkk", capDkk: "1.00", leftDkk: "0.875", raised: false },
    buckets: [{ state: "overage", overageDkk: "0.125", callsUntilCap: 875, graceRemaining: null }],
  });

  await site.setBudget(capDkk(0.1));
  expect(await site.status()).toMatchObject({
    budget: { leftDkk: "0.000" },
    buckets: [{ state: "stopped", stop: { by: "forbrug" }, callsUntilCap: 0 }],
  });
});

test("a key first seen in overage is a lower bound", async () => {
  const site = await install({ plan: "basis" });
  await site.connect({ used: 70_000 });
  expect(await site.status()).toMatchObject({ overageAtLeast: true, buckets: [{ atLeast: true }] });
});

test("Enterprise's minute survives JSON as unlimited", async () => {
  const site = await install({ plan: "enterprise" });
  await site.connect();
  expect(JSON.parse(JSON.stringify(await site.status())).buckets).toMatchObject([
    { minuteLimit: "unlimited", minuteRemaining: "unlimited" },
  ]);
});

test("in a new month each connected key has its bucket before its first call", async () => {
  const site = await install({ plan: "pro" });
  await (await site.connect()).call(undefined, AS_MCP);
  await site.connect({ name: "Staging", kind: "test" });
  expect((await site.status()).buckets.map(({ channel }) => channel)).toEqual([
    "api",
    "mcp",
    "test",
  ]);

  site.clock.set("2026-12-01T00:00:00Z");
  expect((await site.status()).buckets).toMatchObject([
    { channel: "api", used: 0, limit: 350_000, minuteRemaining: 7_000 },
    { channel: "test", used: 0, integrations: [{ name: "Staging" }] },
  ]);
});

test("a replaced or removed key's bucket keeps its integration's name", async () => {
  const site = await install({ plan: "basis" });
  const { runtime, account, by, sim } = site;
  const { id } = await site.connect({ used: 10 });
  await replaceKey(runtime, account, { integrationId: id, providerKey: sim.addKey() }, by());
  const buckets = async () => (await site.status()).buckets.toSorted((a, b) => a.used - b.used);

  const integrations = [{ id, name: "Checkout" }];
  expect(await buckets()).toMatchObject([
    { used: 1, connected: true, integrations },
    { used: 10, connected: false, integrations },
  ]);
  await removeIntegration(runtime, account.id, id, by());
  expect((await buckets())[0]).toMatchObject({ connected: false, integrations });
});

test("a closed month is judged neither by today's cap nor by today's keys", async () => {
  const site = await install({ plan: "basis" });
  await (await site.connect({ used: 59_999 })).burst(3);
  site.clock.set("2026-12-05T00:00:00Z");
  await site.connect({ name: "CRM" });
  await site.setBudget({ mode: "stop_at_quota" });

  expect(await site.status("2026-11")).toMatchObject({
    closed: true,
    budget: null,
    overageDkk: "0.002",
    buckets: [{ used: 60_002, state: "overage", minuteRemaining: null }],
  });
});

test("a flagged key is reported", async () => {
  const site = await install();
  const app = await site.connect();
  site.sim.setKeyStatus(app.key, "flagged");
  await app.call();
  expect((await site.status()).keys).toMatchObject([{ name: "Checkout", state: "flagged" }]);
});
