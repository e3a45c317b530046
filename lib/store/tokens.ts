import type { Database, Transaction } from "./database";
import { noteChange, type Author } from "./ledger";

export interface NewToken {
  id: string;
  hash: string;
  lastFour: string;
  /** Separated by spaces. They make it a browser token. */
  origins?: string;
}

export const createToken = (tx: Transaction, integrationId: string, token: NewToken, by: Author) =>
  tx.token.create({ data: { ...token, integrationId, createdAt: new Date(by.atMs) } });

interface Holder {
  id: string;
  accountId: string;
  name: string;
}

export const tokenStore = (db: Database) => ({
  /** The account's tokens that still work, oldest first. */
  list: (accountId: string, now: Date) =>
    db.read.token.findMany({
      where: { integration: { accountId }, OR: [{ revokedAt: null }, { revokedAt: { gt: now } }] },
      omit: { hash: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),

  /** Issues a token, ends one at a given time, or does both in one commit. */
  change: (holder: Holder, change: { issue?: NewToken; end?: [string, Date] }, by: Author) =>
    db.write(async (tx) => {
      const { issue, end } = change;
      if (issue) await createToken(tx, holder.id, issue, by);
      if (end) await tx.token.update({ where: { id: end[0] }, data: { revokedAt: end[1] } });
      const kind = issue && end ? "token_rotated" : issue ? "token_issued" : "token_revoked";
      await noteChange(tx, holder.accountId, by, { kind, detail: { name: holder.name } });
    }),
});
