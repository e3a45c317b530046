import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readConfig } from "@/lib/config";
import { MIGRATIONS } from "@/lib/runtime/root";
import { emptyDatabase } from "@/lib/testing/database";
import { race, RACE_TIMEOUT_MS } from "@/lib/testing/race";
import { openDatabase } from "./database";
import { migrate } from "./migrate";

async function migrations(db, scripts) {
  const folder = await mkdtemp(join(tmpdir(), "forbrug-migrations-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, sql] of Object.entries(scripts)) {
    await mkdir(join(folder, db.dialect, name), { recursive: true });
    await writeFile(join(folder, db.dialect, name, "migration.sql"), sql);
  }
  return folder;
}

async function open(settings) {
  const db = await openDatabase(readConfig(settings), "maintenance");
  onTestFinished(() => db.close());
  return db;
}

const CREATE = 'CREATE TABLE "a" ("n" INTEGER);\nINSERT INTO "a" VALUES (1);\n';
const rowsIn = (db) => db.read.$queryRaw`SELECT * FROM "a"`;

it("leaves nothing of a migration that broke off, and completes it next time", async () => {
  const db = await open(await emptyDatabase());
  await expect(migrate(db, await migrations(db, { "1": `${CREATE}NONSENSE;` }))).rejects.toThrow();
  await migrate(db, await migrations(db, { "1": CREATE }));
  expect(await rowsIn(db)).toHaveLength(1);
});

it("refuses a database that newer code has migrated", async () => {
  const db = await open(await emptyDatabase());
  await migrate(db, await migrations(db, { "1": CREATE, "2": "" }));
  await expect(migrate(db, await migrations(db, { "1": CREATE }))).rejects.toThrow("newer Forbrug");
});

it(
  "migrates once when several start together",
  async () => {
    const settings = await emptyDatabase();
    const first = await open(settings);
    const folder = await migrations(first, { "1": CREATE });
    await race(3, "migrate", readConfig(settings), { folder });
    expect(await rowsIn(first)).toHaveLength(1);
  },
  RACE_TIMEOUT_MS,
);

/** A database never runs a migration twice, so an edit would reach new installations alone. */
const RELEASED = {
  "sqlite/0001_init/migration.sql":
    "77b18087ae94b5cf93d70b8a5b4e6ed7a801b17be9b0e8577ff54f2189cbbd74",
  "postgresql/0001_init/migration.sql":
    "feb8377f7c3d68693b01eb5ba89db277908f16e0a733113828353e42b63006b7",
  "snapshots/0001_init.prisma": "30871f1a9c6b5d8df9127440e6361d21453374afaab875be708a86a214e6457c",
};

it.each(Object.entries(RELEASED))("leaves the released %s as it was", async (file, checksum) => {
  // Git may check the file out with Windows' line ends.
  const text = (await readFile(join(MIGRATIONS, file), "utf8")).replaceAll("\r\n", "\n");
  expect(createHash("sha256").update(text).digest("hex")).toBe(checksum);
});
