import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { prepareDatabase } from "@/lib/runtime/prepare-database";
import { connect } from "@/lib/store/connect";
import { statuses } from "@/lib/testing/app-client";
import { loopbackCertificate } from "@/lib/testing/certificate";
import { emptyDatabase } from "@/lib/testing/database";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import { startRelay } from "@/lib/testing/relay";
import { cluster, psql, sharedFolder, startPgBouncer, startStandby } from "./postgres-servers";
import { CLIENTS, healthOf, rig, underLoad } from "./rig";

const at = (databaseUrl) => ({ dataDir: "", databaseUrl });
const PATIENTLY = { timeout: 30_000 };

it.each(["pgbouncer=true", "schema=forbrug"])(
  "PgBouncer in transaction mode, with %s",
  async (query) => {
    const settings = await emptyDatabase(LENT_POSTGRES);
    const pooled = await startPgBouncer(settings.DATABASE_URL);
    const DATABASE_URL = `${pooled}?${query}`;
    await Promise.all([1, 2, 3].map(() => prepareDatabase(at(DATABASE_URL))));
    const { forbrug, app, appAt, allow, audit, recovers } = await rig("", {
      ...settings,
      DATABASE_URL,
    });
    const replica = await forbrug.replica();
    onTestFinished(() => replica.remove());
    await replica.start();

    await allow(1_000);
    const apps = [app, appAt(replica.gatewayUrl)];
    const answers = await Promise.all(apps.map((each) => each.burst(800)));
    expect(statuses(answers.flat())).toEqual({ 200: 1_000, 429: 600 });
    await audit(0);
    await allow(1);
    await recovers(0);
    // The pooler's other clients inherit none of Forbrug's settings.
    expect(await psql(pooled, "SHOW lock_timeout", "SHOW search_path")).toBe('0\n"$user", public');

    const wrong = Object.assign(new URL(pooled), { password: "wrong" }).href;
    expect(await replica.spawn({ DATABASE_URL: wrong }).exited).toBe(1);
    expect(replica.server.output).toMatch(/authentication failed/);
  },
);

const ALTER = (url, change) => psql(url, `ALTER SYSTEM ${change}`, "SELECT pg_reload_conf()");

it.each(["goes silent", "becomes read-only"])(
  "a failover, and the old primary %s",
  async (fate) => {
    const settings = await emptyDatabase(LENT_POSTGRES);
    const relay = await startRelay(settings.DATABASE_URL);
    const { forbrug, app, recovers } = await rig("", { ...settings, DATABASE_URL: relay.url });
    const standby = await startStandby();
    onTestFinished(() => ALTER(LENT_POSTGRES, "RESET ALL"));
    await ALTER(LENT_POSTGRES, "SET synchronous_standby_names = '*'");

    let backAfterMs;
    const outcomes = await underLoad([app], async () => {
      await sleep(1_000);
      relay.port = 0;
      if (fate === "goes silent") relay.goSilent();
      else await ALTER(LENT_POSTGRES, "SET default_transaction_read_only = on");
      await sleep(200);
      await standby.promote();
      relay.port = standby.port;
      const promotedMs = Date.now();
      await expect.poll(async () => (await app.call()).status, PATIENTLY).toBe(200);
      backAfterMs = Date.now() - promotedMs;
      await expect.poll(() => healthOf(forbrug), PATIENTLY).toBe(200);
    });
    expect(Object.keys(outcomes).sort()).toEqual(["counting_unavailable", "served"]);
    await recovers(CLIENTS, { ...outcomes, backAfterMs });
  },
);

it("a statement stalls for 9 s", async () => {
  const settings = await emptyDatabase(LENT_POSTGRES);
  const { app, account, recovers } = await rig("", settings);
  await psql(
    settings.DATABASE_URL,
    `CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(9); RETURN NEW; END'`,
    `CREATE TRIGGER stall AFTER UPDATE ON "Account" FOR EACH ROW EXECUTE FUNCTION stall()`,
  );
  expect((await app.call()).status).toBe(503);
  await expect(account.setBudget({ mode: "stop_at_quota" })).rejects.toThrow();
  await psql(settings.DATABASE_URL, "DROP FUNCTION stall CASCADE");
  await recovers(0);
});

it("PostgreSQL comes up 30 s after Forbrug", async () => {
  const { forbrug, recovers } = await rig("PostgreSQL");
  await forbrug.server.stop();
  await cluster("stop");
  const server = forbrug.spawn();
  await sleep(30_000);
  await cluster("start");
  await server.ready(forbrug.url);
  expect(server.output).toMatch(/Waiting for the database in DATABASE_URL.*ECONNREFUSED/);
  await recovers(0);
});

it("TLS with a private authority, a Unix socket, and a password as it was pasted", async () => {
  const folder = await sharedFolder();
  const { keyFile, certFile } = loopbackCertificate(folder);
  if (process.getuid() === 0) execFileSync("chown", ["postgres", keyFile]);
  const server = await startStandby({ ssl: "on", ssl_cert_file: certFile, ssl_key_file: keyFile });
  await server.promote();
  await psql(
    server.url,
    "CREATE ROLE app LOGIN PASSWORD 'p@ss/w#rd?%'",
    "CREATE SCHEMA own AUTHORIZATION app",
  );
  const url = (query) => `postgres://app:p@ss/w#rd?%@127.0.0.1:${server.port}/postgres?${query}`;

  async function outcome(query) {
    const db = await connect(at(url(query)));
    const [{ ssl }] = await db.readSql(
      "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()",
      [],
    );
    await db.close();
    return [ssl ? "encrypted" : "plain", ...db.notices].join(": ");
  }
  expect(await outcome("sslmode=require&channel_binding=require")).toMatch(
    /^encrypted: .*sslrootcert/,
  );
  expect(await outcome(`sslmode=verify-full&sslrootcert=${certFile}`)).toBe("encrypted");
  expect(await outcome("sslmode=no-verify")).toBe("encrypted");
  expect(await outcome("sslmode=disable")).toBe("plain");
  expect(await outcome(`host=${server.socketFolder}&sslmode=require`)).toBe("plain");
  await expect(outcome("sslmode=verify-full")).rejects.toThrow(/self.signed/);
  const other = loopbackCertificate(await sharedFolder()).certFile;
  await expect(outcome(`sslmode=require&sslrootcert=${other}`)).rejects.toThrow(/self.signed/);

  // This role owns one schema, and may create no other.
  expect(await prepareDatabase(at(url("schema=own")))).toEqual([]);
  await expect(prepareDatabase(at(url("schema=other")))).rejects.toThrow(/migrated.*permission/);
});
