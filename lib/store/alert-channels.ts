import { distinctName, distinctNames } from "@/lib/core/input/names";
import type { Prisma } from "./generated/sqlite/client";
import type * as Row from "./generated/sqlite/client";
import type { Database, Transaction } from "./database";
import { lockLedger, noteChange, type Author } from "./ledger";

export type AlertChannel = Row.AlertChannel;

/** Hooks that are stored under one name are told apart. An email's label is its address. */
async function listIn(tx: Transaction, accountId: string): Promise<AlertChannel[]> {
  const channels = await tx.alertChannel.findMany({
    where: { accountId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const hooks = channels.filter(({ type }) => type !== "email");
  const names = distinctNames(hooks.map(({ label }) => label));
  return channels.map((it) => ({ ...it, label: names[hooks.indexOf(it)] ?? it.label }));
}

export const alertChannelStore = (db: Database) => ({
  list: (accountId: string) => listIn(db.read, accountId),

  lastTried: (channelId: string) =>
    db.read.delivery.findFirst({
      where: { channelId, triedAt: { not: null } },
      orderBy: { triedAt: "desc" },
    }),

  add: (channel: Omit<Prisma.AlertChannelCreateManyInput, "createdAt">, by: Author) =>
    db.write(async (tx) => {
      const { accountId, type, label } = channel;
      await lockLedger(tx, accountId);
      const taken = (await listIn(tx, accountId)).map((other) => other.label);
      const name = type === "email" ? label : distinctName(label, taken);
      await noteChange(tx, accountId, by, { kind: "channel_added", detail: { name } });
      return tx.alertChannel.create({
        data: { ...channel, label: name, createdAt: new Date(by.atMs) },
      });
    }),

  remove: ({ id, accountId, label: name }: AlertChannel, by: Author) =>
    db.write(async (tx) => {
      await tx.alertChannel.deleteMany({ where: { id } });
      await noteChange(tx, accountId, by, { kind: "channel_removed", detail: { name } });
    }),
});
