import type { Role, Account } from "@/lib/core/account";
import type { AlertType } from "@/lib/core/alerts/alert";
import type { Language } from "@/lib/core/language";
import type { Database } from "./database";

/** An account, with one member's role in it. */
export interface OwnAccount extends Account {
  role: Role;
  alertsSeenAt: Date | null;
}

export const ACCOUNT = { id: true, name: true, isDemo: true } as const;

export const accountStore = (db: Database) => ({
  /** Oldest first. */
  async listFor(userId: string): Promise<OwnAccount[]> {
    const rows = await db.read.membership.findMany({
      where: { userId },
      orderBy: [{ account: { createdAt: "asc" } }, { accountId: "asc" }],
      select: { role: true, alertsSeenAt: true, account: { select: ACCOUNT } },
    });
    return rows.map(({ account, ...membership }) => ({ ...account, ...membership }));
  },

  /** Its owner's address is its first channel for alerts. */
  create: (
    owner: { id: string; email: string },
    name: string,
    language: Language,
    createdAt: Date,
  ) =>
    db.write((tx): Promise<Account> => {
      const memberships = { create: { userId: owner.id } };
      const channel = { type: "email", label: owner.email, language, createdAt } as const;
      const data = { name, createdAt, memberships, alertChannels: { create: channel } };
      return tx.account.create({ data, select: ACCOUNT });
    }),

  async rename(id: string, name: string): Promise<void> {
    await db.write((tx) => tx.account.update({ where: { id }, data: { name } }));
  },

  /** An account's version moves whenever its counts, terms or keys do. */
  versions: () => db.read.account.findMany({ select: { id: true, ledgerVersion: true } }),

  /** Those with traffic since `minute`, or with an alert of one of `recurring` that has not ended. */
  async toWatch(minute: number, recurring: AlertType[]): Promise<string[]> {
    const busy = { usageMinutes: { some: { minute: { gte: minute } } } };
    const where = {
      OR: [busy, { alerts: { some: { type: { in: recurring }, occasion: { not: null } } } }],
    };
    return (await db.read.account.findMany({ where, select: { id: true } })).map(({ id }) => id);
  },
});
