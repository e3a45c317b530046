import type { Database } from "./database";

export const settingStore = (db: Database) => ({
  async get(name: string): Promise<string | undefined> {
    return (await db.read.setting.findUnique({ where: { name } }))?.value;
  },

  /** Stores the value unless one is there, and returns whichever stands, also in a race. */
  keep: (name: string, value: string): Promise<string> =>
    db.write(async (tx) => {
      await tx.$executeRaw`
        INSERT INTO "Setting" ("name", "value") VALUES (${name}, ${value}) ON CONFLICT DO NOTHING`;
      return (await tx.setting.findUniqueOrThrow({ where: { name } })).value;
    }),

  /** Stores a new time. True for one caller only, however many processes try the same. */
  async claim(name: string, at: Date): Promise<boolean> {
    const claimed = await db.write(
      (tx) => tx.$executeRaw`
        INSERT INTO "Setting" ("name", "value") VALUES (${name}, ${at.toISOString()})
        ON CONFLICT ("name") DO UPDATE SET "value" = excluded."value"
        WHERE "Setting"."value" <> excluded."value"`,
    );
    return claimed > 0;
  },
});
