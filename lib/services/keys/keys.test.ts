import { inspect } from "node:util";
import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { AppClient } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { addIntegration } from "./add-integration";
import { revokeToken, rotateToken } from "./change-tokens";
import { listIntegrations } from "./list-integrations";
import { removeIntegration } from "./remove-integration";

const add = (forbrug, providerKey, name = "Checkout") =>
  addIntegration(forbrug.runtime, forbrug.account, { name, providerKey }, forbrug.by());

test.each([" KEY ", '"KEY"', "KEY\r\n", "“KEY”", "DANADRESSE_API_KEY='KEY'"])(
  "a key pasted as %j is as if clean",
  async (pasted) => {
    const forbrug = await install();
    const key = forbrug.sim.addKey();
    await add(forbrug, pasted.replace(/KEY(?!=)/, key));
    expect(forbrug.sim.used(key)).toBe(1);
    await expect(add(forbrug, key, "Again")).rejects.toMatchObject({ code: "key_in_use" });
  },
);

test.each([
  ["revoked", "key_rejected"],
  ["blocked", "key_blocked"],
  ["suspended", "key_suspended"],
])("a %s key is not connected, and the problem says why", async (status, code) => {
  const forbrug = await install();
  const key = forbrug.sim.addKey();
  forbrug.sim.setKeyStatus(key, status);
  await expect(add(forbrug, key)).rejects.toMatchObject({ code, field: "providerKey" });
  expect(await listIntegrations(forbrug.runtime, forbrug.account.id)).toEqual([]);
});

test("neither the key nor the token is stored or listed as it is", async () => {
  const forbrug = await install();
  const { key, token } = await forbrug.connect();
  const stored = await forbrug.db.read.integration.findMany({
    include: { key: true, tokens: true },
  });
  const text = inspect([stored, await listIntegrations(forbrug.runtime, forbrug.account.id)], {
    depth: null,
  });
  expect(text).not.toContain(key);
  expect(text).not.toContain(token);
});

test("a rotated token works for a day more, and a revoked one not at all", async () => {
  const forbrug = await install();
  const app = await forbrug.connect();
  const [{ tokens }] = await listIntegrations(forbrug.runtime, forbrug.account.id);
  const ref = { accountId: forbrug.account.id, integrationId: app.id, tokenId: tokens[0].id };
  const next = await rotateToken(forbrug.runtime, ref, true, forbrug.by());
  const successor = new AppClient(() => forbrug.url, next.token);

  expect((await app.call()).status).toBe(200);
  forbrug.clock.advance(DAY_MS);
  expect((await app.call()).status).toBe(401);
  expect((await successor.call()).status).toBe(200);
  await revokeToken(forbrug.runtime, { ...ref, tokenId: next.id }, forbrug.by());
  expect((await successor.call()).status).toBe(401);
});

test("a removed integration keeps its history and spend, and its key resumes its device", async () => {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used: 59_999 });
  await app.burst(11);
  await removeIntegration(forbrug.runtime, forbrug.account.id, app.id, forbrug.by());

  expect((await app.call()).status).toBe(401);
  expect((await forbrug.usage()).integrations).toMatchObject([{ removed: true, calls: 12 }]);
  expect((await forbrug.status()).overageDkk).toBe("0.010");
  // The simulator blocks a key that shows up as a second device.
  await forbrug.connect({ key: app.key });
  expect((await forbrug.status()).overageDkk).toBe("0.011");
});
