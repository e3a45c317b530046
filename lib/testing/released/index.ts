import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readConfig } from "@/lib/config";
import { withDatabase } from "@/lib/runtime/with-database";
import { MIGRATIONS } from "@/lib/runtime/root";
import type { KeyKind, Plan, Simulator } from "@/lib/simulator";
import type { Database } from "@/lib/store/database";
import { migrate } from "@/lib/store/migrate";
import { emptyDatabase } from "../database";
import { install } from "../install";
import scene from "./scene.json";

export { default as figures } from "./figures.json";
export { scene };

/** Fills an empty database with the schema and the rows that version 0.1.0 left. */
export async function writeReleasedData(db: Database): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "forbrug-released-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const first = join(db.dialect, "0001_init");
  await cp(join(MIGRATIONS, first), join(folder, first), { recursive: true });
  await migrate(db, folder);

  const script = await readFile(join(import.meta.dirname, "data.sql"), "utf8");
  const statements = script.split(/;\s*$/m).filter((statement) => statement.trim());
  for (const statement of statements) await db.write((tx) => tx.$executeRawUnsafe(statement));
}

/** The settings for a database that version 0.1.0 wrote, and that nothing has opened since. */
export async function releasedDatabase(): Promise<Record<string, string>> {
  const settings = await emptyDatabase();
  await withDatabase(readConfig(settings), writeReleasedData);
  return settings;
}

/** Starts today's Forbrug on that data, at the time at which the figures were taken. */
export const installOn = (database: Record<string, string>) =>
  install({ at: scene.now, env: { ...database, APP_SECRET: scene.secret } });

/** Gives the simulator the plan, keys and counts that the provider had for one account. */
export function resumeProvider(sim: Simulator, name: keyof typeof scene.accounts): void {
  const { plan, keys } = scene.accounts[name].provider;
  sim.reset();
  // Only a paid plan lets each key's count be set by itself.
  sim.setPlan("basis");
  for (const { key, kind, api, mcp } of keys) {
    sim.addKey(kind as KeyKind, key);
    sim.setUsed(key, api);
    if (mcp > 0) sim.setUsed(key, mcp, "mcp");
  }
  sim.setPlan(plan as Plan);
}
