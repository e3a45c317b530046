import { DAY_MS, minuteOf } from "@/lib/core/periods";
import type { Database } from "./database";

export const housekeepingStore = (db: Database) => ({
  /** Deletes the short-lived rows whose time is up. */
  prune: (nowMs: number) =>
    db.write(async (tx) => {
      const expired = { expiresAt: { lte: new Date(nowMs) } };
      await tx.usageMinute.deleteMany({ where: { minute: { lt: minuteOf(nowMs - DAY_MS) } } });
      await tx.token.deleteMany({ where: { revokedAt: { lte: new Date(nowMs) } } });
      await tx.attempt.deleteMany({ where: expired });
      await tx.signInLink.deleteMany({ where: expired });
      await tx.invitation.deleteMany({ where: expired });
      await tx.alert.deleteMany({ where: { type: "test", at: { lt: new Date(nowMs - DAY_MS) } } });
    }),

  /**
   * Deletes all that the old secret encrypted, and the setting that identifies that secret. Returns
   * the number of keys lost.
   */
  forgetSecret: (proofName: string) =>
    db.write(async (tx) => {
      await tx.setting.deleteMany({ where: { name: proofName } });
      // A demo's keys and tokens are derived from the secret.
      await tx.providerKey.deleteMany({ where: { integration: { account: { isDemo: true } } } });
      await tx.account.deleteMany({ where: { isDemo: true } });
      await tx.integration.updateMany({ data: { sealedKey: null } });
      await tx.alertChannel.deleteMany({ where: { sealedUrl: { not: null } } });
      const connected = { integration: { isNot: null } };
      return (await tx.providerKey.updateMany({ where: connected, data: { state: "lost" } })).count;
    }),
});
