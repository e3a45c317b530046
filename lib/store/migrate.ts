import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { StartError } from "@/lib/start-error";
import type { Connection } from "./sql";

const MIGRATION_LOCK = 0x666f7262;

/** Applies what is new in `folder/<dialect>`, each migration whole or not at all. */
export async function migrate(db: Connection, folder: string): Promise<void> {
  for (const name of await pendingMigrations(db, folder)) {
    const file = path.join(folder, db.dialect, name, "migration.sql");
    await apply(db, name, await readFile(file, "utf8"));
  }
}

export async function pendingMigrations(db: Connection, folder: string): Promise<string[]> {
  const root = path.join(folder, db.dialect);
  const entries = await readdir(root, { withFileTypes: true });
  const known = entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();

  const applied = await appliedMigrations(db);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new StartError(
      `The database was written by a newer Forbrug (migration ${unknown}). Upgrade to open it.`,
    );
  }

  return known.filter((name) => !applied.includes(name));
}

async function appliedMigrations(db: Connection): Promise<string[]> {
  await db.writeSql(async (sql) => {
    if (db.schema) {
      // PostgreSQL's IF NOT EXISTS fails when two replicas race.
      await sql("SELECT pg_advisory_xact_lock(?)", [MIGRATION_LOCK]);
      // For a schema it also takes the right to create one, which the owner of one may lack.
      const [exists] = await sql("SELECT 1 FROM pg_namespace WHERE nspname = ?", [db.schema]);
      if (!exists) await sql(`CREATE SCHEMA "${db.schema.replaceAll('"', '""')}"`, []);
    }
    await sql(`CREATE TABLE IF NOT EXISTS "_migration" ("name" TEXT PRIMARY KEY)`, []);
  });
  const rows = await db.readSql<{ name: string }>(`SELECT "name" FROM "_migration"`, []);
  return rows.map(({ name }) => name);
}

async function apply(db: Connection, name: string, script: string): Promise<void> {
  // SQLite alters a table by copying and dropping it, and the drop must not cascade. The script's
  // own pragma has no effect inside a transaction.
  const sqlite = db.dialect === "sqlite";
  if (sqlite) await db.unsafe("PRAGMA foreign_keys = OFF");
  await db.writeSql(async (sql) => {
    // A replica that comes second waits at this row, and then finds the work done.
    const [first] = await sql<{ name: string }>(
      `INSERT INTO "_migration" ("name") VALUES (?) ON CONFLICT DO NOTHING RETURNING "name"`,
      [name],
    );
    if (!first) return;
    for (const statement of script.replace(/^--.*$/gm, "").split(/;\s*$/m)) {
      if (statement.trim()) await sql(statement, []);
    }
  });
  if (sqlite) await db.unsafe("PRAGMA foreign_keys = ON");
}
