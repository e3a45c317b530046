import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readConfig } from "@/lib/config";
import { emptyDatabase, POSTGRES_URL } from "@/lib/testing/database";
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

it("migrates once when several start together", async () => {
  const settings = await emptyDatabase();
  const first = await open(settings);
  // SQLite waits for a lock without yielding, so two connections in one process cannot race.
  const all = POSTGRES_URL ? [first, await open(settings), await open(settings)] : [first, first];
  const folder = await migrations(first, { "1": CREATE });
  await Promise.all(all.map((db) => migrate(db, folder)));
  expect(await rowsIn(first)).toHaveLength(1);
});
