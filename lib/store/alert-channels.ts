import type { Prisma } from "./generated/sqlite/client";
import type * as Row from "./generated/sqlite/client";
import type { Database } from "./database";
import { noteChange, type Author } from "./ledger";

export type AlertChannel = Row.AlertChannel;

export const alertChannelStore = (db: Database) => ({
  list: (accountId: string) =>
    db.read.alertChannel.findMany({
      where: { accountId },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),

  lastTried: (channelId: string) =>
    db.read.delivery.findFirst({
      where: { channelId, triedAt: { not: null } },
      orderBy: { triedAt: "desc" },
    }),

  add: (channel: Omit<Prisma.AlertChannelCreateManyInput, "createdAt">, by: Author) =>
    db.write(async (tx) => {
      const { accountId, label: name } = channel;
      await noteChange(tx, accountId, by, { kind: "channel_added", detail: { name } });
      return tx.alertChannel.create({ data: { ...channel, createdAt: new Date(by.atMs) } });
    }),

  remove: ({ id, accountId, label: name }: AlertChannel, by: Author) =>
    db.write(async (tx) => {
      await tx.alertChannel.deleteMany({ where: { id } });
      await noteChange(tx, accountId, by, { kind: "channel_removed", detail: { name } });
    }),
});
