import { expect, it } from "vitest";
import { accountOfApiToken } from "@/lib/services/access/api-tokens";
import { deliverDue } from "@/lib/services/alerts/deliver";
import { addIntegration } from "@/lib/services/keys/add-integration";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { ROWS_A_WRITE } from "@/lib/store/small-writes";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { addHistory, fullAccount, rowsIn } from "@/lib/testing/every-table";
import { install } from "@/lib/testing/install";
import { holdNext, usageHeaders } from "@/lib/testing/intercept";
import { mayCreateAccounts } from "./create-account";
import { deleteAccount, removeAccount } from "./delete-account";

/** Any other table is taken to hold an account's rows, so `fullAccount` must fill it. */
const NOT_AN_ACCOUNTS = [
  "Attempt",
  "Identity",
  "Session",
  "Mailing",
  "Setting",
  "SignInLink",
  "User",
];

async function filledTables({ db }) {
  const rows = await rowsIn(db);
  const tables = Object.keys(rows).filter((name) => !NOT_AN_ACCOUNTS.includes(name));
  return { rows, tables, filled: tables.filter((name) => rows[name].length > 0) };
}

async function anotherAccount(forbrug, providerKey = forbrug.sim.addKey()) {
  const data = { name: "Other", createdAt: new Date(0) };
  const account = await forbrug.db.write((tx) => tx.account.create({ data }));
  const input = { name: "App", providerKey };
  const { token } = await addIntegration(forbrug.runtime, account, input, forbrug.by());
  return new AppClient(() => forbrug.url, token);
}

it("leaves no row in any table, and nothing that names the account", async () => {
  const { forbrug, owner } = await fullAccount();
  const { runtime, account, db } = forbrug;
  const { id, keyId } = await db.read.integration.findFirst();
  const [admittedMs, calls] = [forbrug.clock.now(), `${id} ${keyId} api autocomplete`];
  const entry = { accountId: account.id, version: 0, month: "2026-11", admittedMs, calls };
  await db.write((tx) => tx.journalEntry.create({ data: entry }));
  const before = await filledTables(forbrug);
  expect(before.filled).toEqual(before.tables);

  await deleteAccount(runtime, account, "Shop", owner.id);
  const { filled, rows } = await filledTables(forbrug);
  expect(filled).toEqual([]);
  expect(Object.values(rows).flat().flatMap(Object.values).join()).not.toContain(account.id);
  expect(rows.User).toHaveLength(1);
});

it("stops its tokens on every replica before it answers, and empties the cache", async () => {
  const { forbrug, app, script } = await fullAccount();
  const replica = await forbrug.startReplica();
  const onReplica = new AppClient(() => replica.url, app.token);
  const { gateway } = replica.runtime;
  expect((await onReplica.call("/postnumre/8000")).status).toBe(200);
  await gateway.sweep();
  expect(gateway.cache.bytes).toBeGreaterThan(0);

  await removeAccount(forbrug.runtime, forbrug.account.id);
  // What a process remembers runs out by the clock, which stands still in a test.
  forbrug.clock.advance(200);
  for (const client of [app, onReplica])
    expect((await client.call("/postnumre/8000")).status).toBe(401);
  expect(await accountOfApiToken(forbrug.runtime, script.token)).toBeNull();
  await gateway.sweep();
  expect(gateway.cache.bytes).toBe(0);
});

it("lets a call in flight finish, and keeps no row of it", async () => {
  const forbrug = await install();
  const app = await forbrug.connect();
  const [held, call] = [holdNext(forbrug.sim), app.call()];
  const reply = await held;
  await removeAccount(forbrug.runtime, forbrug.account.id);
  reply.writeHead(200, usageHeaders(2_000, 1_000)).end("[]");
  expect((await call).status).toBe(200);
  await forbrug.written();
  expect((await filledTables(forbrug)).filled).toEqual([]);
});

it("connects no key whose check was under way", async () => {
  const forbrug = await install();
  const [held, connecting] = [holdNext(forbrug.sim), forbrug.connect()];
  const reply = await held;
  await removeAccount(forbrug.runtime, forbrug.account.id);
  const headers = { ...usageHeaders(2_000, 1_000), "content-type": "application/json" };
  reply.writeHead(200, headers).end("{}");
  await expect(connecting).rejects.toMatchObject({ status: 404 });
  expect((await filledTables(forbrug)).filled).toEqual([]);
});

it("keeps a key that has moved to another account", async () => {
  const forbrug = await install();
  const app = await forbrug.connect();
  await removeIntegration(forbrug.runtime, forbrug.account.id, app.id, forbrug.by());
  const other = await anotherAccount(forbrug, app.key);
  await removeAccount(forbrug.runtime, forbrug.account.id);
  expect((await other.call()).status).toBe(200);
});

it("erases a long history in small commits, between other accounts' calls", async () => {
  const forbrug = await install({ plan: "pro" });
  const { runtime, account, db } = forbrug;
  const other = await anotherAccount(forbrug);
  await addHistory(db, account.id, 200);
  const left = () => db.read.usageDay.count({ where: { accountId: account.id } });

  const deleting = removeAccount(runtime, account.id);
  const [replies, counts] = [[], new Set()];
  for (let count = await left(); count > 0; count = await left()) {
    counts.add(count);
    replies.push(await other.call());
  }
  await deleting;
  expect(statuses(replies)).toEqual({ 200: replies.length });
  expect(counts.size).toBeGreaterThan(2);
  expect([...counts].filter((count) => (4_000 - count) % ROWS_A_WRITE > 0)).toEqual([]);
});

it("is out of reach after a crash halfway, and is finished by the housekeeping", async () => {
  const { forbrug, owner, app, hook } = await fullAccount();
  await forbrug.runtime.store.accountDeletion.mark(forbrug.account.id, new Date(0));
  await forbrug.restart();
  const { store, clock } = forbrug.runtime;
  expect((await app.call()).status).toBe(401);
  expect(await store.accounts.listFor(owner.id)).toEqual([]);
  expect(await store.accounts.versions()).toEqual([]);
  await deliverDue(forbrug.runtime);
  expect(hook.posts).toEqual([]);

  await Promise.all([store.housekeeping.prune(clock()), store.housekeeping.prune(clock())]);
  expect((await filledTables(forbrug)).filled).toEqual([]);
});

it("takes the name as people type it, and no other", async () => {
  const { runtime, account, db } = await install();
  const named = { ...account, name: "Åse’s Café – Nord" };
  for (const typed of ["", " ", "Ase's Cafe - Nord", "Åse’s Café"]) {
    await expect(deleteAccount(runtime, named, typed, "")).rejects.toMatchObject({ status: 400 });
  }
  expect(await db.read.account.count()).toBe(1);
  await deleteAccount(runtime, named, " åse's  CAFÉ -\u00a0nord\n".normalize("NFD"), "");
  expect(await db.read.account.count()).toBe(0);
});

it("lets the owner who deleted their last account create another, but not its viewer", async () => {
  const { runtime, account, db } = await install();
  const addUser = (email, atMs, role) => {
    const memberships = role && { create: { accountId: account.id, role } };
    const data = { email, passwordHash: "", createdAt: new Date(atMs), memberships };
    return db.write((tx) => tx.user.create({ data }));
  };
  await addUser("first@example.com", 0);
  const owner = await addUser("owner@example.com", 1, "owner");
  const viewer = await addUser("viewer@example.com", 2, "viewer");
  await deleteAccount(runtime, account, "shop", owner.id);
  expect(await mayCreateAccounts(runtime, owner)).toBe(true);
  expect(await mayCreateAccounts(runtime, viewer)).toBe(false);
});
