import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openDatabase } from "@/lib/store/database";
import { LENT_POSTGRES } from "./lent-postgres";

const { TEST_ON_POSTGRES, TEST_DATABASE_URL } = process.env;

/** A PostgreSQL server on which databases may be created. With one, the tests run there. */
export const POSTGRES_URL = TEST_ON_POSTGRES ? LENT_POSTGRES : TEST_DATABASE_URL;

/** The settings for an empty database that lasts as long as the test. */
export async function emptyDatabase(serverUrl = POSTGRES_URL): Promise<Record<string, string>> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "forbrug-"));
  onTestFinished(() => rm(DATA_DIR, { recursive: true, force: true }));
  if (!serverUrl) return { DATA_DIR };

  const name = `forbrug_${randomUUID().replaceAll("-", "")}`;
  const server = await openDatabase({ dataDir: DATA_DIR, databaseUrl: serverUrl }, "maintenance");
  await server.unsafe(`CREATE DATABASE ${name}`);
  onTestFinished(async () => {
    await server.unsafe(`DROP DATABASE ${name} WITH (FORCE)`);
    await server.close();
  });
  const DATABASE_URL = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { DATA_DIR, DATABASE_URL, APP_SECRET: "a secret for the tests alone" };
}
