import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { SQLITE_FILE } from "@/lib/store/connect";
import { emptyDatabase } from "@/lib/testing/database";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import { cluster } from "./postgres-servers";
import { CLIENTS, healthOf, rig, underLoad } from "./rig";

const run = promisify(execFile);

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

it("one of two replicas on one SQLite file is frozen while it writes", async () => {
  const parts = await rig();
  const replica = await parts.forbrug.replica();
  onTestFinished(() => replica.remove());
  await replica.start();
  const [{ pid }, probe] = [
    replica.server,
    new Sqlite(join(parts.folder, SQLITE_FILE), { timeout: 300 }),
  ];
  onTestFinished(() => probe.close());

  async function freezeWithTheLock() {
    for (;;) {
      process.kill(pid, "SIGSTOP");
      try {
        probe.exec("BEGIN IMMEDIATE; ROLLBACK");
      } catch {
        return;
      }
      process.kill(pid, "SIGCONT");
      await sleep(7);
    }
  }
  await underLoad([parts.appAt(replica.gatewayUrl)], async () => {
    await freezeWithTheLock();
    const { status, json } = await parts.app.call();
    process.kill(pid, "SIGCONT");
    expect([status, json.code]).toEqual([503, "counting_unavailable"]);
  });
  await parts.recovers(0);
});

it("a change is on the disk before its reply, and a count soon after", async () => {
  const { forbrug, account, app, folder } = await rig();
  /** The system calls that a process makes on the log and on its sockets during `act`. */
  async function trace(pid, act) {
    const [file, calls] = [join(folder, `${pid}.trace`), "trace=pwrite64,fdatasync,write,writev"];
    const strace = spawn("strace", ["-fy", "-ttt", "-s40", "-e", calls, "-o", file, "-p", pid]);
    await once(strace.stderr, "data");
    await act();
    await sleep(3_000);
    strace.kill();
    await once(strace, "close");
    return (await readFile(file, "utf8")).split("\n");
  }
  const isCommit = (line) => /pwrite64\(\d+<.*-wal>/.test(line);
  const isSync = (line) => /fdatasync\(\d+<.*-wal>\) += 0|fdatasync resumed>\) += 0/.test(line);
  const [gateway, dashboard] = forbrug.server.pids;

  const change = await trace(dashboard, () => account.setBudget({ mode: "cap_dkk", capDkk: "9" }));
  const beforeReply = change.slice(0, change.findIndex((line) => line.includes("HTTP/1.1 2")) + 1);
  expect(beforeReply.some(isCommit)).toBe(true);
  expect(beforeReply.findLastIndex(isSync)).toBeGreaterThan(beforeReply.findLastIndex(isCommit));

  const count = await trace(gateway, () => app.call());
  expect(count.findLastIndex(isSync)).toBeGreaterThan(count.findLastIndex(isCommit));
  const [committed, synced] = [isCommit, isSync].map((is) => count.find(is).split(/ +/)[1]);
  console.log("A count was on the disk after", Math.round(1000 * (synced - committed)), "ms");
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
