import { isLanguage, type Language } from "@/lib/core/language";
import type { Database, Transaction } from "./database";
import type * as Row from "./generated/sqlite/client";

export interface User {
  id: string;
  email: string;
  /** Null until the user has chosen one. */
  language: Language | null;
  /** False for someone who has only ever signed in through their company. */
  hasPassword: boolean;
  /** Goes up with each new password, so that a sign-in under way with the old one gets no session. */
  loginEpoch: number;
}

export const NO_PASSWORD = "";

/** Its value is empty, or the id of whoever took the first owner's place when that login was deleted. */
export const OWNER_CLAIMED = "owner-claimed";

export async function firstUser(tx: Transaction) {
  const id = (await tx.setting.findUnique({ where: { name: OWNER_CLAIMED } }))?.value || undefined;
  return tx.user.findFirst({ where: { id }, orderBy: { createdAt: "asc" } });
}

export const toUser = ({ id, email, language, passwordHash, loginEpoch }: Row.User): User => ({
  id,
  email,
  language: isLanguage(language) ? language : null,
  hasPassword: passwordHash !== NO_PASSWORD,
  loginEpoch,
});

export const userStore = (db: Database) => ({
  async find(id: string): Promise<User | null> {
    const row = await db.read.user.findUnique({ where: { id } });
    return row && toUser(row);
  },

  /** The first owner, or null on a fresh installation. */
  async first(): Promise<User | null> {
    const row = await firstUser(db.read);
    return row && toUser(row);
  },

  async credentialsOf(email: string) {
    const row = await db.read.user.findUnique({ where: { email } });
    return row && { user: toUser(row), passwordHash: row.passwordHash };
  },

  /** Null if there already is one. The unique row in `Setting` settles a race. */
  createFirst: (email: string, passwordHash: string, atMs: number) =>
    db.write(async (tx): Promise<User | null> => {
      const claimed = await tx.$executeRaw`
        INSERT INTO "Setting" ("name", "value") VALUES (${OWNER_CLAIMED}, '')
        ON CONFLICT DO NOTHING`;
      if (!claimed) return null;
      const data = { email, passwordHash, createdAt: new Date(atMs) };
      return toUser(await tx.user.create({ data }));
    }),

  /** Ends every session and sign-in link that was made before. */
  setPassword: (id: string, passwordHash: string) =>
    db.write(async (tx): Promise<User> => {
      const ended = { sessions: { deleteMany: {} }, signInLinks: { deleteMany: {} } };
      const data = { passwordHash, loginEpoch: { increment: 1 }, ...ended };
      return toUser(await tx.user.update({ where: { id }, data }));
    }),

  async setLanguage(id: string, language: Language): Promise<void> {
    await db.write((tx) => tx.user.update({ where: { id }, data: { language } }));
  },
});
