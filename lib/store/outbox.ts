import { toAlert } from "./alerts";
import type { Database } from "./database";

export interface DeliveryRef {
  alertId: string;
  channelId: string;
  attempts: number;
}

const MOST_AT_ONCE = 20;

export const outboxStore = (db: Database) => ({
  due: (now: Date): Promise<DeliveryRef[]> =>
    db.read.delivery.findMany({
      where: { dueAt: { lte: now } },
      select: { alertId: true, channelId: true, attempts: true },
      orderBy: { dueAt: "asc" },
      take: MOST_AT_ONCE,
    }),

  /** Gives a delivery to one caller. If that one dies, it is due again at `leaseEnd`. */
  claim: ({ alertId, channelId, attempts }: DeliveryRef, leaseEnd: Date) =>
    db.write(async (tx) => {
      const { count } = await tx.delivery.updateMany({
        where: { alertId, channelId, attempts },
        data: { attempts: attempts + 1, dueAt: leaseEnd },
      });
      if (count === 0) return undefined;
      const alert = await tx.alert.findUniqueOrThrow({ where: { id: alertId } });
      const channel = await tx.alertChannel.findUniqueOrThrow({ where: { id: channelId } });
      const account = await tx.account.findUniqueOrThrow({ where: { id: alert.accountId } });
      return { alert: toAlert(alert), channel, account };
    }),

  finish: (
    { alertId, channelId }: DeliveryRef,
    data: { triedAt: Date; failure: string | null; dueAt: Date | null },
  ) => db.write((tx) => tx.delivery.updateMany({ where: { alertId, channelId }, data })),
});
