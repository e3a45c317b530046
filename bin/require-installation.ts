import { existsSync } from "node:fs";
import path from "node:path";
import type { Config } from "@/lib/config";
import { StartError } from "@/lib/start-error";
import { SQLITE_FILE } from "@/lib/store/connect";

/** Run from the wrong folder, a command would otherwise succeed on a new, empty database. */
export function requireInstallation(config: Config): Config {
  if (config.databaseUrl || existsSync(path.join(config.dataDir, SQLITE_FILE))) return config;
  throw new StartError(`There is no database in ${config.dataDir}. Set DATA_DIR or DATABASE_URL.`);
}
