import { writeFile } from "node:fs/promises";
import { StartError } from "@/lib/start-error";
import { copyDatabase } from "./copy";
import { inSqlite, type Database } from "./database";
import { migrate, pendingMigrations } from "./migrate";

/** Writes one moment of either kind of database as an SQLite file. No writer has to wait. */
export async function writeSnapshot(db: Database, file: string, migrations: string): Promise<void> {
  await writeFile(file, "", { mode: 0o600, flag: "wx" });
  if (db.dialect === "sqlite") return db.unsafe("VACUUM INTO ?", file);

  if ((await pendingMigrations(db, migrations)).length > 0) {
    throw new StartError("The database is from an older Forbrug. Back it up with that version.");
  }
  await inSqlite(file, async (snapshot) => {
    await migrate(snapshot, migrations);
    await copyDatabase(db, snapshot);
  });
}
