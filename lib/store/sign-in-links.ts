import type { Database } from "./database";

export const signInLinkStore = (db: Database) => ({
  /** Replaces the user's earlier links. */
  replace: (userId: string, hash: string, expiresMs: number) =>
    db.write(async (tx) => {
      await tx.signInLink.deleteMany({ where: { userId } });
      await tx.signInLink.create({ data: { hash, userId, expiresAt: new Date(expiresMs) } });
    }),

  /** Spends a link, and returns its user's id. Of several who use it at once, only one succeeds. */
  async use(hash: string, nowMs: number): Promise<string | null> {
    const where = { hash, expiresAt: { gt: new Date(nowMs) } };
    const link = await db.read.signInLink.findFirst({ where });
    if (!link) return null;
    const { count } = await db.write((tx) => tx.signInLink.deleteMany({ where }));
    return count === 1 ? link.userId : null;
  },
});
