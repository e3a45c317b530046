import type { Database } from "./database";

export interface Account {
  id: string;
  name: string;
  isDemo: boolean;
}

const select = { id: true, name: true, isDemo: true } as const;

export const accountStore = (db: Database) => ({
  /** Oldest first. */
  listFor: (userId: string): Promise<Account[]> =>
    db.read.account.findMany({
      where: { memberships: { some: { userId } } },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      select,
    }),

  create: (userId: string, fields: { name: string; isDemo?: boolean }, atMs: number) =>
    db.write((tx): Promise<Account> => {
      const data = { ...fields, createdAt: new Date(atMs), memberships: { create: { userId } } };
      return tx.account.create({ data, select });
    }),

  async rename(id: string, name: string): Promise<void> {
    await db.write((tx) => tx.account.update({ where: { id }, data: { name } }));
  },
});
