import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startSimulator } from "@/lib/simulator";
import { AccountClient, ApiClient } from "@/lib/testing/api-client";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { emptyDatabase, POSTGRES_URL } from "@/lib/testing/database";
import { Installation, OWNER } from "@/lib/testing/installation";
async function running() {
  const sim = await startSimulator({ plan: "enterprise" });
  onTestFinished(() => sim.close());
  const create = async () => {
    const settings = await emptyDatabase();
    const forbrug = await Installation.create(sim.url, settings);
    onTestFinished(() => forbrug.remove());
    return { forbrug, folder: settings.DATA_DIR };
  };
  const { forbrug, folder } = await create();
  await forbrug.start();
  const account = await (await forbrug.claim()).createAccount("Shop");
  const key = sim.addKey();
  const { id, token } = await account.connect("Checkout", key);
  return {
    create,
    forbrug,
    folder,
    account,
    key,
    id,
    app: new AppClient(() => forbrug.gatewayUrl, token),
  };
}

async function run(forbrug, args, settings = {}) {
  const command = forbrug.spawn(settings, args);
  return { code: await command.exited, output: command.output };
}

async function signedIn(forbrug, accountId) {
  const api = new ApiClient(forbrug.url);
  await api.signIn(OWNER);
  return new AccountClient(api, accountId);
}

it("takes a backup under load that restores to figures which agree", async () => {
  const { create, forbrug, folder, account, app } = await running();
  await account.setBudget({ mode: "cap_dkk", capDkk: "12.50" });
  await app.burst(50);
  const [busy, quiet] = [join(folder, "busy.db"), join(folder, "quiet.db")];
  let done = false;
  const backup = run(forbrug, ["backup", busy]).finally(() => (done = true));
  while (!done) expect(statuses(await app.burst(20))).toEqual({ 200: 20 });
  expect(await backup).toMatchObject({ code: 0, output: expect.stringContaining("secret") });
  const before = { usage: await account.usage(), budget: await account.json("GET", "/budget") };
  await run(forbrug, ["backup", quiet]);

  async function restored(file) {
    const copy = (await create()).forbrug;
    expect((await run(copy, ["restore", file])).code).toBe(0);
    await copy.start(
      POSTGRES_URL ? {} : { APP_SECRET: await readFile(join(folder, "secret"), "utf8") },
    );
    return { copy, account: await signedIn(copy, account.id) };
  }

  const midway = (await restored(busy)).account;
  const { calls } = (await midway.usage()).total;
  expect(calls).toBeGreaterThan(50);
  expect((await midway.status()).buckets).toMatchObject([{ used: calls, outside: 0 }]);

  const whole = await restored(quiet);
  expect((await whole.account.usage()).total).toEqual(before.usage.total);
  expect(await whole.account.json("GET", "/budget")).toEqual(before.budget);
  await whole.account.setBudget({ mode: "none" });
  expect((await new AppClient(() => whole.copy.gatewayUrl, app.token).call()).status).toBe(200);
}, 120_000);

it("overwrites neither a database in use nor a file, and names a file that is no backup", async () => {
  const { forbrug, folder } = await running();
  const file = join(folder, "backup.db");
  await run(forbrug, ["backup", file]);
  const refusal = (text) => ({ code: 1, output: expect.stringContaining(text) });
  expect(await run(forbrug, ["backup", file])).toEqual(refusal("exists already"));
  expect(await run(forbrug, ["restore", file])).toEqual(refusal("is in use"));
  expect(await run(forbrug, ["restore", import.meta.filename])).toEqual(refusal("cannot be read"));
}, 120_000);

it("starts again after a lost secret, with its history and its tokens", async () => {
  const { forbrug, account, app, id, key } = await running();
  await app.burst(4);
  await forbrug.server.stop();
  expect((await run(forbrug, ["reset-secret"])).output).toContain("not lost");

  const fresh = { APP_SECRET: "another secret altogether" };
  expect((await run(forbrug, ["start"], fresh)).output).toContain("reset-secret");
  expect((await run(forbrug, ["reset-secret"], fresh)).code).toBe(0);
  await forbrug.start(fresh);
  expect(await app.call()).toMatchObject({ status: 503, json: { code: "key_lost" } });

  const again = await signedIn(forbrug, account.id);
  await again.json("PUT", `/integrations/${id}/key`, { providerKey: key });
  expect((await app.call()).status).toBe(200);
  expect((await again.usage()).total.calls).toBe(7);
}, 120_000);
