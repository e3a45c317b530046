import type { Database } from "./database";
import type * as Row from "./generated/sqlite/client";
import { toUser, type User } from "./users";

export type Session = Row.Session;

const LATEST_FIRST = [{ lastSeenAt: "desc" }, { createdAt: "desc" }] as const;

export const sessionStore = (db: Database) => ({
  async find(id: string, now: Date): Promise<{ session: Session; user: User } | null> {
    const where = { id, expiresAt: { gt: now } };
    const row = await db.read.session.findUnique({ where, include: { user: true } });
    if (!row) return null;
    const { user, ...session } = row;
    return { session, user: toUser(user) };
  },

  list: (userId: string, now: Date): Promise<Session[]> =>
    db.read.session.findMany({
      where: { userId, expiresAt: { gt: now } },
      orderBy: [...LATEST_FIRST],
    }),

  /**
   * Keeps `most` of the user's sessions, and ends those that have been idle longest. Null if the user
   * is gone, or has had a new password since `user` was read.
   */
  start: (
    { id: userId, loginEpoch }: User,
    session: Omit<Session, "id" | "userId">,
    most: number,
  ) =>
    db.write(async (tx): Promise<Session | null> => {
      // An update, because its lock puts this before or after a change of password.
      const where = { id: userId, loginEpoch };
      const { count } = await tx.user.updateMany({ where, data: { loginEpoch } });
      if (count === 0) return null;
      const idle = await tx.session.findMany({
        where: { userId },
        orderBy: [...LATEST_FIRST],
        skip: most - 1,
      });
      await tx.session.deleteMany({ where: { id: { in: idle.map(({ id }) => id) } } });
      return tx.session.create({ data: { ...session, userId } });
    }),

  async markSeen(id: string, lastSeenAt: Date): Promise<void> {
    await db.write((tx) => tx.session.updateMany({ where: { id }, data: { lastSeenAt } }));
  },

  async end(userId: string, id: string): Promise<void> {
    await db.write((tx) => tx.session.deleteMany({ where: { userId, id } }));
  },

  /** Signs the user out in every browser, or in all but one. `users.setPassword` does so too. */
  async endAll(userId: string, exceptId?: string): Promise<void> {
    await db.write((tx) => tx.session.deleteMany({ where: { userId, id: { not: exceptId } } }));
  },
});
