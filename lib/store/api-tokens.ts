import type { Account } from "@/lib/core/account";
import { ACCOUNT } from "./accounts";
import type { Database } from "./database";
import { lockLedger, noteChange, type Author } from "./ledger";
import type { NewToken } from "./tokens";

export const apiTokenStore = (db: Database) => ({
  list: (accountId: string) =>
    db.read.apiToken.findMany({
      where: { accountId },
      omit: { hash: true, accountId: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),

  /** The account that a token may read. */
  accountOf: (hash: string): Promise<Account | null> =>
    db.read.account.findFirst({ where: { apiTokens: { some: { hash } } }, select: ACCOUNT }),

  create: (accountId: string, name: string, token: NewToken, by: Author) =>
    db.write(async (tx) => {
      const made = { createdBy: by.email, createdAt: new Date(by.atMs) };
      await tx.apiToken.create({ data: { ...token, ...made, accountId, name } });
      await noteChange(tx, accountId, by, { kind: "api_token_issued", detail: { name } });
    }),

  /** False if there is none. */
  revoke: (accountId: string, id: string, by: Author) =>
    db.write(async (tx) => {
      await lockLedger(tx, accountId);
      const token = await tx.apiToken.findFirst({ where: { accountId, id } });
      if (!token) return false;
      await tx.apiToken.delete({ where: { id } });
      await noteChange(tx, accountId, by, {
        kind: "api_token_revoked",
        detail: { name: token.name },
      });
      return true;
    }),
});
