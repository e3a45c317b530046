import { MAILINGS_KEPT_MS } from "@/lib/core/mail";
import { DAY_MS, dayOf } from "@/lib/core/periods";
import { eraseDeleted } from "./account-deletion";
import type { Database, Transaction } from "./database";
import { eraseMarked } from "./erasure";
import { pruneActivity } from "./prune-activity";
import { gap, ROWS_A_WRITE as take } from "./small-writes";

/** Deletes what `find` gives, until it gives nothing. */
async function drain<Row>(
  db: Database,
  find: () => Promise<Row[]>,
  remove: (tx: Transaction, rows: Row[]) => Promise<unknown>,
) {
  for (let rows = await find(); rows.length > 0; rows = await find()) {
    await db.write((tx) => remove(tx, rows));
    await gap();
  }
}

export const housekeepingStore = (db: Database) => ({
  /** Deletes the short-lived rows whose time is up. If there are none, it writes nothing. */
  async prune(nowMs: number): Promise<void> {
    const { read } = db;
    await eraseDeleted(db);
    await eraseMarked(db, nowMs);
    await pruneActivity(db, nowMs);

    const expired = { expiresAt: { lte: new Date(nowMs) } };
    const revoked = { revokedAt: { lte: new Date(nowMs) } };
    const oldTests = { type: "test", at: { lt: new Date(nowMs - DAY_MS) } };
    const select = { id: true };
    await drain(
      db,
      () => read.token.findMany({ where: revoked, select, take }),
      (tx, rows) =>
        tx.token.deleteMany({ where: { ...revoked, id: { in: rows.map((row) => row.id) } } }),
    );
    await drain(
      db,
      () => read.attempt.findMany({ where: expired, select: { subject: true }, take }),
      (tx, rows) =>
        tx.attempt.deleteMany({
          where: { ...expired, subject: { in: rows.map((row) => row.subject) } },
        }),
    );
    await drain(
      db,
      () => read.signInLink.findMany({ where: expired, select: { hash: true }, take }),
      (tx, rows) =>
        tx.signInLink.deleteMany({ where: { hash: { in: rows.map((row) => row.hash) } } }),
    );
    await drain(
      db,
      () => read.session.findMany({ where: expired, select, take }),
      (tx, rows) => tx.session.deleteMany({ where: { id: { in: rows.map((row) => row.id) } } }),
    );
    await drain(
      db,
      () => read.invitation.findMany({ where: expired, select, take }),
      (tx, rows) => tx.invitation.deleteMany({ where: { id: { in: rows.map((row) => row.id) } } }),
    );
    const oldMailings = { period: { lt: dayOf(nowMs - MAILINGS_KEPT_MS) } };
    await drain(
      db,
      () => read.mailing.findMany({ where: oldMailings, select: { userId: true }, take }),
      (tx, rows) =>
        tx.mailing.deleteMany({
          where: { ...oldMailings, userId: { in: rows.map((row) => row.userId) } },
        }),
    );
    await drain(
      db,
      () => read.alert.findMany({ where: oldTests, select, take }),
      (tx, rows) => tx.alert.deleteMany({ where: { id: { in: rows.map((row) => row.id) } } }),
    );
  },

  /**
   * Deletes all that the old secret encrypted, and the setting that identifies that secret. Returns
   * the number of keys lost.
   */
  forgetSecret: (proofName: string) =>
    db.write(async (tx) => {
      await tx.setting.deleteMany({ where: { name: proofName } });
      await tx.session.deleteMany();
      // A demo's keys and tokens are derived from the secret.
      await tx.providerKey.deleteMany({ where: { integration: { account: { isDemo: true } } } });
      await tx.account.deleteMany({ where: { isDemo: true } });
      await tx.integration.updateMany({ data: { sealedKey: null } });
      await tx.alertChannel.deleteMany({ where: { sealedUrl: { not: null } } });
      const connected = { integration: { is: { mode: "proxy" } } } as const;
      return (await tx.providerKey.updateMany({ where: connected, data: { state: "lost" } })).count;
    }),
});
