import { mkdir } from "node:fs/promises";
import path from "node:path";
import { pino, type Logger } from "pino";
import type { Config } from "@/lib/config";
import type { Clock } from "@/lib/core/periods";
import { createStore, type Store } from "@/lib/store";
import { openDatabase } from "@/lib/store/database";
import { migrate } from "@/lib/store/migrate";
import { loadSecrets } from "./load-secrets";
import { ROOT } from "./root";
import type { Secrets } from "./secrets";

export interface Runtime {
  config: Config;
  clock: Clock;
  log: Logger;
  store: Store;
  secrets: Secrets;
  close(): Promise<void>;
}

/** Wires the parts together. Nothing listens yet. */
export async function createRuntime(config: Config, clock: Clock = Date.now): Promise<Runtime> {
  const log = pino({ level: config.logLevel });
  if (!config.databaseUrl) await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  const db = await openDatabase(config);
  await migrate(db, path.join(ROOT, "prisma", "migrations"));
  const store = createStore(db);
  const secrets = await loadSecrets(config, store);
  return { config, clock, log, store, secrets, close: () => db.close() };
}
