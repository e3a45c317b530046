import type { Connection } from "./sql";

const INSERT = `INSERT INTO "Setting" ("name", "value") VALUES (?, ?) ON CONFLICT ("name")`;

export function settingStore(db: Connection) {
  async function get(name: string, sql = db.readSql): Promise<string | undefined> {
    const [row] = await sql<{ value: string }>(`SELECT "value" FROM "Setting" WHERE "name" = ?`, [
      name,
    ]);
    return row?.value;
  }

  return {
    get: (name: string) => get(name),

    /** Stores the value unless one is there, and returns whichever stands, also in a race. */
    keep: (name: string, value: string): Promise<string> =>
      db.writeSql(async (sql) => {
        await sql(`${INSERT} DO NOTHING`, [name, value]);
        return (await get(name, sql)) ?? value;
      }),

    /** Stores a new time. True for one caller only, however many processes try the same. */
    async claim(name: string, at: Date): Promise<boolean> {
      const claimed = await db.writeSql((sql) =>
        sql(
          `${INSERT} DO UPDATE SET "value" = excluded."value"
          WHERE "Setting"."value" <> excluded."value" RETURNING "name"`,
          [name, at.toISOString()],
        ),
      );
      return claimed.length > 0;
    },
  };
}

export type SettingStore = ReturnType<typeof settingStore>;
