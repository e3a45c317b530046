import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { SQLITE_FILE } from "@/lib/store/connect";
import { emptyDatabase } from "@/lib/testing/database";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import { CLIENTS, healthOf, rig, underLoad } from "./rig";
const run = promisify(execFile);
const cluster = (...action) => run("pg_ctlcluster", [process.env.PGVERSION, "regress", ...action]);

/** Breaks the database for three seconds under load. */
async function outage({ forbrug, app, recovers }, breakIt, mend) {
  const outcomes = await underLoad([app], async () => {
    await sleep(500);
    await breakIt();
    await sleep(3_000);
    const health = await healthOf(forbrug);
    await mend();
    expect(health).toBe(503);
    await sleep(1_000);
  });
  expect(Object.keys(outcomes).sort()).toEqual(["counting_unavailable", "served"]);
  await recovers(CLIENTS, outcomes);
  expect(await healthOf(forbrug)).toBe(200);
}

it("PostgreSQL crashes and is restarted", async () => {
  await outage(
    await rig("PostgreSQL"),
    () => cluster("stop", "--mode=immediate"),
    () => cluster("start"),
  );
});

it("SQLite is locked by another program", async () => {
  const parts = await rig();
  const other = new Sqlite(join(parts.folder, SQLITE_FILE));
  await outage(
    parts,
    () => other.exec("BEGIN IMMEDIATE"),
    () => other.close(),
  );
});

it("the disk takes no more writes", async () => {
  const parts = await rig();
  const limit = (bytes) =>
    Promise.all(
      parts.forbrug.server.pids.map((pid) => run("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`])),
    );
  await outage(
    parts,
    () => limit(0),
    () => limit("unlimited"),
  );
});

it("a SQLite installation moves into PostgreSQL", async () => {
  const { forbrug, account, app, folder } = await rig();
  await app.burst(100);
  const before = await account.usage();
  await forbrug.server.stop();
  const { DATABASE_URL } = await emptyDatabase(LENT_POSTGRES);
  const settings = { DATABASE_URL, APP_SECRET: await readFile(join(folder, "secret"), "utf8") };
  expect(await forbrug.spawn(settings, ["restore", folder]).exited).toBe(0);
  await forbrug.start(settings);
  expect((await account.usage()).total).toEqual(before.total);
  expect((await app.call()).status).toBe(200);
});
