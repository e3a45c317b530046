import { expect, test } from "vitest";
import { problemText } from "@/lib/i18n/problem-text";
import { exportUsage } from "@/lib/services/statement/export-usage";
import { getStatement } from "@/lib/services/statement/get-statement";
import { statementRows } from "@/lib/services/statement/statement-rows";
import { install } from "@/lib/testing/install";
import { answerOnce, holdNext } from "@/lib/testing/intercept";
import { addIntegration } from "./add-integration";
import { removeIntegration } from "./remove-integration";
import { replaceKey } from "./replace-key";

const HTML = { "content-type": "text/html" };
const accept = (response) =>
  response.writeHead(200, { "content-type": "application/json" }).end("{}");
const refusalOf = (attempt) =>
  attempt.then(
    () => expect.unreachable(),
    (problem) => problem,
  );

test.each([
  [200, HTML, "(200) did not come from Danadresse"],
  [302, { location: "/login" }, "a redirect (302)"],
  [401, HTML, "(401) did not come from Danadresse"],
  [403, HTML, "(403) did not come from Danadresse"],
  [404, HTML, "(404) did not come from Danadresse"],
  [429, HTML, "(429) did not come from Danadresse"],
  [503, HTML, "error 503"],
])(
  "a check that meets a foreign %i proves nothing, and says why",
  async (status, headers, cause) => {
    const forbrug = await install();
    void answerOnce(forbrug.sim, status, headers, "<h1>Hello</h1>");
    const problem = await refusalOf(forbrug.connect({ key: "dawa_live_madeup" }));
    expect(problem).toMatchObject({ status: 502, code: "key_unchecked" });
    expect(problemText(problem, "en")).toContain(cause);
    expect(problemText(problem, "da")).toContain(String(status));
    expect((await forbrug.status()).keys).toEqual([]);
  },
);

test("a web page does not unblock a key", async () => {
  const forbrug = await install();
  const app = await forbrug.connect();
  forbrug.sim.setKeyStatus(app.key, "blocked");
  await app.call();
  void answerOnce(forbrug.sim, 200, HTML, "<h1>Hello</h1>");
  await expect(forbrug.checkAgain()).rejects.toMatchObject({ code: "key_unchecked" });
  expect((await forbrug.status()).keys).toMatchObject([{ state: "blocked" }]);
});

test("checks that get no answer leave no app, and show as key checks in every report", async () => {
  const forbrug = await install();
  const { runtime, account, sim } = forbrug;
  for (let tries = 0; tries < 3; tries++) {
    void holdNext(sim).then((response) => response.socket.end("not HTTP\r\n\r\n"));
    await expect(forbrug.connect()).rejects.toMatchObject({ code: "key_unchecked" });
  }

  expect(await runtime.store.integrations.list(account.id)).toEqual([]);
  expect(await forbrug.usage()).toMatchObject({
    integrations: [],
    endpoints: [{ endpoint: "key-check", calls: 3 }],
  });
  const { items } = statementRows(await getStatement(runtime, account), "da");
  expect(items.slice(1)).toMatchObject([{ label: expect.stringContaining("Nøgletjek"), calls: 3 }]);
  const csv = exportUsage(runtime, account.id, { from: "2026-11-01", until: "2026-12-01" }, "en");
  expect((await new Response(csv).text()).trim().split("\n").slice(1)).toEqual([
    expect.stringContaining("Key checks,api,3,"),
  ]);
});

test("a failed check that is stored as a removed app is not listed, unlike a real one", async () => {
  const { runtime, account, db, by, connect } = await install();
  const { id } = await connect();
  await removeIntegration(runtime, account.id, id, by());
  const at = new Date("2026-11-01");
  const data = { accountId: account.id, name: "Checkout", createdAt: at, removedAt: at };
  await db.write((tx) => tx.integration.create({ data }));
  expect(await runtime.store.integrations.list(account.id)).toMatchObject([{ id }]);
});

test("a check that is cancelled saves nothing", async () => {
  const { runtime, account, sim, by } = await install();
  const [held, cancel] = [holdNext(sim), new AbortController()];
  const input = { name: "Checkout", providerKey: sim.addKey(), signal: cancel.signal };
  const adding = addIntegration(runtime, account, input, by());
  const response = await held;
  cancel.abort();
  accept(response);
  await expect(adding).rejects.toMatchObject({ code: "key_check_cancelled" });
  expect(await runtime.store.integrations.list(account.id)).toEqual([]);
});

test("an app that is removed while its new key is checked is not found", async () => {
  const { runtime, account, sim, by, connect } = await install();
  const { id } = await connect();
  const held = holdNext(sim);
  const replacing = replaceKey(
    runtime,
    account,
    { integrationId: id, providerKey: sim.addKey() },
    by(),
  );
  const response = await held;
  await removeIntegration(runtime, account.id, id, by());
  accept(response);
  await expect(replacing).rejects.toMatchObject({ status: 404 });
  expect(await runtime.store.integrations.connectedKeys(account.id)).toEqual([]);
});

test("a key that is connected already says where, but only to a member", async () => {
  const { runtime, account, db, by, connect } = await install();
  const { key } = await connect({ name: "CRM" });
  const createdAt = new Date(by().atMs);
  const other = await db.write((tx) => tx.account.create({ data: { name: "Other", createdAt } }));
  const addTo = async (to) =>
    problemText(
      await refusalOf(addIntegration(runtime, to, { name: "New", providerKey: key }, by())),
      "en",
    );

  expect(await addTo(account)).toContain("already, to CRM.");
  expect(await addTo(other)).toContain("already, in an account that you are not a member of.");
  const memberships = { create: { accountId: account.id } };
  await db.write((tx) =>
    tx.user.create({ data: { email: by().email, passwordHash: "", createdAt, memberships } }),
  );
  expect(await addTo(other)).toContain("already, to CRM in the account Shop.");
});
