import { describe, expect, it, onTestFinished } from "vitest";
import { prepareDatabase, waitForDatabase } from "@/lib/runtime/prepare-database";
import { emptyDatabase, POSTGRES_URL } from "@/lib/testing/database";
import { startRelay } from "@/lib/testing/relay";
import { openDatabase, sqlOf } from "./database";

const at = (databaseUrl) => ({ dataDir: "", databaseUrl });
const emptyUrl = async () => (await emptyDatabase()).DATABASE_URL;

async function open(url) {
  const notices = await prepareDatabase(at(url));
  const db = await openDatabase(at(url));
  onTestFinished(() => db.close());
  return { db, notices };
}

const WRITERS = {
  "the driver": (db, work) => db.writeSql(work),
  Prisma: (db, work) => db.write((tx) => work(sqlOf(tx))),
};
const insert = (name) => (sql) =>
  sql(`INSERT INTO "Setting" ("name", "value") VALUES (?, '')`, [name]);
const namesIn = async (db) => (await db.read.setting.findMany()).map(({ name }) => name).sort();
const schemasIn = (db) =>
  db.readSql(`SELECT schemaname FROM pg_tables WHERE tablename = 'Setting'`, []);
const fillPool = (db) => Promise.all([1, 2, 3, 4].map(() => db.unsafe("SELECT pg_sleep(0.1)")));

describe.runIf(POSTGRES_URL)("PostgreSQL", () => {
  it.each([
    ["schema=forbrug", "forbrug"],
    ["schema=My-Shop&connection_limit=1", "My-Shop"],
    ["options=-c%20search_path%3Dpublic&sslmode=prefer", "public"],
  ])("with %s keeps its tables in %s", async (query, schemaname) => {
    const { db } = await open(`${await emptyUrl()}?${query}`);
    for (const [name, write] of Object.entries(WRITERS)) await write(db, insert(name));
    expect(await schemasIn(db)).toEqual([{ schemaname }]);
    expect(await namesIn(db)).toEqual(["Prisma", "the driver"]);
    expect(await db.readSql(`SELECT * FROM "Setting"`, [])).toHaveLength(2);
  });

  it("keeps using tables that are in public, and says so until they have moved", async () => {
    const url = await emptyUrl();
    await (await open(url)).db.writeSql(insert("old"));
    const kept = await open(`${url}?schema=forbrug`);
    expect(await namesIn(kept.db)).toEqual(["old"]);
    expect(kept.notices).toEqual([expect.stringMatching(/"forbrug".*in "public" already/)]);

    await kept.db.unsafe("ALTER SCHEMA public RENAME TO forbrug");
    const moved = await open(`${url}?schema=forbrug`);
    expect(await namesIn(moved.db)).toEqual(["old"]);
    expect(moved.notices).toEqual([]);
  });

  describe.each(Object.entries(WRITERS))("a transaction of %s", (_, write) => {
    it("is rolled back if a statement stalls for 9 s, and frees its locks", async () => {
      const { db } = await open(`${await emptyUrl()}?connection_limit=1`);
      const stalled = write(db, async (sql) => {
        await insert("contested")(sql);
        await insert("stalled")(sql);
        await sql("SELECT pg_sleep(9)::text", []);
      });
      await expect(stalled).rejects.toThrow();
      await write(db, insert("contested"));
      expect(await namesIn(db)).toEqual(["contested"]);
    });

    it.each([
      ["have gone dead", (db, relay) => relay.goSilent()],
      [
        "lead to a server that has become read-only",
        (db) =>
          Promise.all(
            [1, 2, 3, 4].map(() =>
              db.unsafe("SET default_transaction_read_only = on; SELECT pg_sleep(0.1)"),
            ),
          ),
      ],
    ])("fails only once when the pool's connections %s", async (_, failOver) => {
      const relay = await startRelay(await emptyUrl());
      const { db } = await open(relay.url);
      await fillPool(db);
      await failOver(db, relay);
      await expect(write(db, insert("lost"))).rejects.toThrow();
      await write(db, insert("kept"));
      expect(await namesIn(db)).toEqual(["kept"]);
    });
  });

  it("is waited for, with a line in the log", async () => {
    const relay = await startRelay(await emptyUrl());
    const [port, lines] = [relay.port, []];
    relay.port = 0;
    const waiting = waitForDatabase(at(relay.url), { warn: (line) => lines.push(line) });
    await expect.poll(() => lines).toEqual([expect.stringMatching(/^Waiting for the database/)]);
    relay.port = port;
    await waiting;
  });

  it.each([
    [{ password: "wrong" }, /password authentication failed/],
    [{ pathname: "missing" }, /"missing" does not exist/],
    [{ search: "sslrootcert=/no/such/ca.pem" }, /no such file/],
  ])("is not waited for with %o", async (change, reason) => {
    const url = Object.assign(new URL(POSTGRES_URL), change).href;
    await expect(waitForDatabase(at(url), { warn: expect.unreachable })).rejects.toThrow(reason);
  });
});
