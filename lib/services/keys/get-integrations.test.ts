import { expect, test } from "vitest";
import { AppClient } from "@/lib/testing/app-client";
import { capDkk, install } from "@/lib/testing/install";
import { issueToken, setSites } from "./change-tokens";
import { getIntegrations } from "./get-integrations";
import { removeIntegration } from "./remove-integration";

async function listed(forbrug) {
  await forbrug.written();
  return (await getIntegrations(forbrug.runtime, forbrug.account.id)).integrations;
}

test("each app has a name of its own, whether added, renamed, stored so or removed", async () => {
  const forbrug = await install();
  const { runtime, account } = forbrug;
  const names = async () =>
    (await runtime.store.integrations.list(account.id)).map(({ name }) => name);
  const apps = [];
  for (const name of ["Checkout", "checkout", "CRM"]) {
    apps.push(await forbrug.connect({ name }));
    forbrug.clock.advance(1);
  }
  await forbrug.configure(apps[2], { name: "Checkout" });
  await forbrug.configure(apps[0], { name: "Checkout" });
  expect(await names()).toEqual(["Checkout", "checkout 2", "Checkout 3"]);

  await forbrug.db.write((tx) => tx.integration.updateMany({ data: { name: "Shop" } }));
  expect(await names()).toEqual(["Shop", "Shop 2", "Shop 3"]);
  await removeIntegration(runtime, account.id, apps[0].id, forbrug.by());
  expect(await names()).toEqual(["Shop 3", "Shop", "Shop 2"]);
});

test("a last use is a time, never, or not known", async () => {
  const forbrug = await install();
  const app = await forbrug.connect();
  const both = (use) => [{ ...use, tokens: [use] }];
  expect(await listed(forbrug)).toMatchObject(both({ lastUsedAt: null, neverUsed: true }));

  await forbrug.db.write((tx) => tx.token.updateMany({ data: { lastUsedMs: null } }));
  expect((await listed(forbrug))[0].tokens).toMatchObject([{ lastUsedAt: null, neverUsed: false }]);

  await app.call();
  expect(await listed(forbrug)).toMatchObject(
    both({ lastUsedAt: "2026-11-15T12:00:00.000Z", neverUsed: false }),
  );
});

test("sites are shown as typed, refused if no site can be so named, and can be edited", async () => {
  const forbrug = await install();
  const { runtime, by } = forbrug;
  const ref = { accountId: forbrug.account.id, integrationId: (await forbrug.connect()).id };
  forbrug.clock.advance(1);
  const { id, token } = await issueToken(runtime, ref, by(), ["Blåbær.dk."]);
  const [server, browser] = (await listed(forbrug))[0].tokens;
  expect(browser.sites).toEqual(["https://blåbær.dk"]);
  const page = new AppClient(() => forbrug.url, token);
  const from = async (origin) =>
    (await page.call("/autocomplete?q=a", { headers: { origin } })).status;
  expect(await from(new URL("https://blåbær.dk").origin)).toBe(200);

  const edit = (tokenId, site) => setSites(runtime, { ...ref, tokenId }, [site], by());
  for (const site of ["shop..dk", ".shop.dk", "-shop.dk", "shop.dk..", "shop!.dk", "*.shop.dk"]) {
    await expect(edit(id, site), site).rejects.toMatchObject({ code: "origin_malformed" });
  }
  await expect(edit(server.id, "shop.example")).rejects.toMatchObject({ status: 409 });
  await edit(id, "shop.example");
  expect([await from("https://shop.example"), await from(browser.origins[0])]).toEqual([200, 403]);
});

test("the least share is the first that serves the next call", async () => {
  const forbrug = await install({ plan: "basis" });
  await forbrug.setBudget(capDkk(0.1));
  const app = await forbrug.connect({ used: 59_999 });
  expect(await listed(forbrug)).toMatchObject([{ leastSharePercent: 0 }]);
  await app.burst(21);
  expect(await listed(forbrug)).toMatchObject([{ leastSharePercent: 21 }]);

  await forbrug.configure(app, { capSharePercent: 20 });
  expect((await app.call()).status).toBe(429);
  await forbrug.configure(app, { capSharePercent: 21 });
  expect((await app.call()).status).toBe(200);
});
