import type { Database } from "./database";

export const attemptStore = (db: Database) => ({
  /** Counts one more in the subject's window, which opens with its first attempt. */
  async add(subject: string, nowMs: number, windowMs: number) {
    const expired = { expiresAt: { lte: new Date(nowMs) } };
    const { count, expiresAt } = await db.write(async (tx) => {
      await tx.attempt.deleteMany({ where: expired });
      return tx.attempt.upsert({
        where: { subject },
        create: { subject, count: 1, expiresAt: new Date(nowMs + windowMs) },
        update: { count: { increment: 1 } },
      });
    });
    return { count, remainingMs: expiresAt.getTime() - nowMs };
  },

  async takeBack(subject: string): Promise<void> {
    const where = { subject, count: { gt: 0 } };
    await db.write((tx) => tx.attempt.updateMany({ where, data: { count: { decrement: 1 } } }));
  },
});
