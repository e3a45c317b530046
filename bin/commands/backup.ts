import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { readConfig } from "@/lib/config";
import { StartError } from "@/lib/start-error";
import { SECRET_FILE } from "@/lib/runtime/load-secrets";
import { withDatabase } from "@/lib/runtime/with-database";
import { MIGRATIONS } from "@/lib/runtime/root";
import { writeSnapshot } from "@/lib/store/backup";
import { requireInstallation } from "../require-installation";

export async function backup(name: string | undefined): Promise<void> {
  const config = requireInstallation(readConfig());
  const stamp = new Date().toISOString().replace(/:|\.\d+/g, "");
  const file = path.resolve(name ?? `forbrug-${stamp}.db`);
  if (existsSync(file)) throw new StartError(`${file} exists already. Name another file.`);
  if (!existsSync(path.dirname(file))) throw new StartError(`There is no ${path.dirname(file)}.`);

  // Written under another name first, so that an interrupted backup is never taken for a whole one.
  const partial = `${file}.${process.pid}.partial`;
  try {
    await withDatabase(config, (db) => writeSnapshot(db, partial, MIGRATIONS));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }

  const secret = config.appSecret ? "APP_SECRET" : path.join(config.dataDir, SECRET_FILE);
  console.log(`Wrote ${file}.
The secret is not in it, and a restore needs that too. Keep a copy of ${secret} in another place.`);
}
