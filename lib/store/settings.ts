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
});
