import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { readConfig, type Config } from "@/lib/config";
import { StartError } from "@/lib/start-error";
import { findSecret, isSecretOf, SECRET_FILE } from "@/lib/runtime/load-secrets";
import { withDatabase } from "@/lib/runtime/with-database";
import { MIGRATIONS } from "@/lib/runtime/root";
import { settingStore } from "@/lib/store/settings";
import { writeSnapshot } from "@/lib/store/backup";
import { copyDatabase, isEmpty } from "@/lib/store/copy";
import { causeOf, SQLITE_FILE } from "@/lib/store/connect";
import { inSqlite, type Database } from "@/lib/store/database";
import { migrate } from "@/lib/store/migrate";

/** `source` is a backup, or the data folder of an SQLite installation. */
export async function restore(source: string): Promise<void> {
  const config = readConfig();
  const isFolder = statSync(source, { throwIfNoEntry: false })?.isDirectory();
  const file = path.resolve(source, isFolder ? SQLITE_FILE : "");
  if (!existsSync(file)) throw new StartError(`There is no ${file}.`);

  // A backup from an earlier release is migrated, so the work is done on a copy.
  const dataDir = await mkdtemp(path.join(tmpdir(), "forbrug-restore-"));
  try {
    await copyBackup(file, path.join(dataDir, SQLITE_FILE));
    await withDatabase({ dataDir }, (backup) => fillFrom(backup, config));
  } finally {
    await rm(dataDir, { recursive: true });
  }
}

async function copyBackup(file: string, copy: string): Promise<void> {
  try {
    // An installation's latest commits are in its write-ahead log, which a plain copy would miss.
    if (existsSync(`${file}-wal`)) {
      await inSqlite(file, (live) => writeSnapshot(live, copy, MIGRATIONS));
    } else await pipeline(createReadStream(file), createWriteStream(copy));
    await inSqlite(copy, ({ read }) => read.setting.count());
  } catch (error) {
    const cause = causeOf(error);
    throw new StartError(`${file} cannot be read as a Forbrug backup: ${cause}`);
  }
}

async function fillFrom(backup: Database, config: Config): Promise<void> {
  const place = config.databaseUrl ? "DATABASE_URL" : `DATA_DIR (${config.dataDir})`;
  await migrate(backup, MIGRATIONS);
  await withDatabase(config, async (target) => {
    await migrate(target, MIGRATIONS);
    if (!(await isEmpty(target))) {
      throw new StartError(`The database in ${place} is in use. Restore into an empty one.`);
    }
    await copyDatabase(backup, target);
  });
  console.log(`Restored into ${place}.`);

  if (!(await isSecretOf(settingStore(backup), findSecret(config)))) {
    console.log(`Before you start, supply the secret that the backup was made with: set APP_SECRET,
or copy the file "${SECRET_FILE}" into DATA_DIR. If it is lost, run "forbrug reset-secret".`);
  }
}
