import { NEVER_USED_MS } from "@/lib/core/usage/last-use";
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

  /** A token, with the account that it may read. */
  find: (hash: string) =>
    db.read.apiToken.findUnique({
      where: { hash },
      select: { id: true, lastUsedMs: true, account: { select: ACCOUNT } },
    }),

  noteUse: (id: string, lastUsedMs: number) =>
    db.write((tx) => tx.apiToken.updateMany({ where: { id }, data: { lastUsedMs } })),

  create: (accountId: string, name: string, token: NewToken, by: Author) =>
    db.write(async (tx) => {
      const made = { createdBy: by.email, createdAt: new Date(by.atMs), lastUsedMs: NEVER_USED_MS };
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
