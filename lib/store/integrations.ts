import type { IntegrationOptions } from "@/lib/core/account";
import type { KeyKind, KeyState } from "@/lib/core/provider/provider-key";
import type { Database, Transaction } from "./database";
import { lockLedger, noteChange, type Author } from "./ledger";
import { createToken, type NewToken } from "./tokens";

export interface NewKey {
  fingerprint: string;
  kind: KeyKind;
  lastFour: string;
  deviceId: string;
}

export interface IntegrationKey {
  keyId: string;
  sealedKey: string;
}

/** An integration's key, as the gateway needs it. */
export interface ConnectedKey extends IntegrationKey {
  accountId: string;
  isDemo: boolean;
  integrationId: string;
  keyKind: KeyKind;
  keyState: KeyState;
  deviceId: string;
}

const KEY = {
  select: { id: true, kind: true, lastFour: true, state: true, deviceId: true },
} as const;
const OPTIONS = { cache: true, batch: true, monthlyLimit: true, capSharePercent: true } as const;
const SHOWN = {
  id: true,
  name: true,
  createdAt: true,
  removedAt: true,
  key: KEY,
  ...OPTIONS,
} as const;
const OLDEST_FIRST = [{ createdAt: "asc" as const }, { id: "asc" as const }];

export const integrationStore = (db: Database) => ({
  /** Removed ones too, since their history stays. */
  list: (accountId: string) =>
    db.read.integration.findMany({ where: { accountId }, select: SHOWN, orderBy: OLDEST_FIRST }),

  async connectedKeys(accountId: string): Promise<ConnectedKey[]> {
    const rows = await db.read.integration.findMany({
      where: { accountId },
      include: { key: true, account: { select: { isDemo: true } } },
      orderBy: OLDEST_FIRST,
    });
    return rows.flatMap(({ id, key, sealedKey, account: { isDemo } }) => {
      if (!key || !sealedKey) return [];
      const { kind: keyKind, state: keyState, deviceId } = key;
      const ids = { accountId, integrationId: id, keyId: key.id };
      return [{ ...ids, isDemo, sealedKey, keyKind, keyState, deviceId }];
    });
  },

  /** A key that has been here before keeps its id, and so its counters and its device. */
  rememberKey: (key: NewKey) =>
    db.write((tx) =>
      tx.providerKey.upsert({
        where: { fingerprint: key.fingerprint },
        create: key,
        update: { kind: key.kind },
        include: { integration: { select: { id: true } } },
      }),
    ),

  /** False if another integration took the key first. */
  create: (
    integration: { id: string; accountId: string; name: string } & IntegrationKey,
    token: NewToken,
    by: Author,
  ) =>
    db.write(async (tx) => {
      const { id, accountId, name } = integration;
      if (!(await mayConnect(tx, accountId, id, integration.keyId))) return false;
      await tx.integration.create({ data: { ...integration, createdAt: new Date(by.atMs) } });
      await createToken(tx, id, token, by);
      await noteChange(tx, accountId, by, { kind: "integration_added", detail: { name } });
      return true;
    }),

  /**
   * Stores an integration as already removed, so that a failed key check's call has a name in
   * reports.
   */
  createRemoved: (integration: { id: string; accountId: string; name: string }, at: Date) =>
    db.write((tx) =>
      tx.integration.create({ data: { ...integration, createdAt: at, removedAt: at } }),
    ),

  /** False if another integration took the key first. */
  replaceKey: (accountId: string, id: string, connection: IntegrationKey, by: Author) =>
    db.write(async (tx) => {
      if (!(await mayConnect(tx, accountId, id, connection.keyId))) return false;
      const where = { id, accountId, removedAt: null };
      const { name } = await tx.integration.update({ where, data: connection });
      const lost = { id: connection.keyId, state: "lost" } as const;
      await tx.providerKey.updateMany({ where: lost, data: { state: "ok" } });
      await noteChange(tx, accountId, by, { kind: "key_replaced", detail: { name } });
      return true;
    }),

  /** A new limit holds from the next call, on any replica. */
  change: (
    accountId: string,
    id: string,
    data: Partial<IntegrationOptions> & { name?: string },
    by: Author,
  ) =>
    db.write(async (tx) => {
      await lockLedger(tx, accountId);
      const where = { id, accountId };
      const before = await tx.integration.findUniqueOrThrow({ where });
      // A cache that is turned on again starts empty.
      const cacheEpoch = { increment: data.cache === false ? 1 : 0 };
      const after = await tx.integration.update({ where, data: { ...data, cacheEpoch } });
      for (const option of Object.keys(OPTIONS) as (keyof IntegrationOptions)[]) {
        if (after[option] === before[option]) continue;
        const detail = { name: after.name, value: after[option] ?? false };
        await noteChange(tx, accountId, by, { kind: `${option}_set`, detail });
      }
    }),

  purgeCache: (accountId: string, id: string) =>
    db.write((tx) =>
      tx.integration.updateMany({
        where: { id, accountId },
        data: { cacheEpoch: { increment: 1 } },
      }),
    ),

  /** Forgets the key and the tokens. Usage and counters stay. */
  remove: (accountId: string, id: string, by: Author) =>
    db.write(async (tx) => {
      await lockLedger(tx, accountId);
      const { name } = await tx.integration.update({
        where: { id, accountId },
        data: { keyId: null, sealedKey: null, monthlyLimit: null, removedAt: new Date(by.atMs) },
      });
      await tx.token.deleteMany({ where: { integrationId: id } });
      await noteChange(tx, accountId, by, { kind: "integration_removed", detail: { name } });
    }),
});

async function mayConnect(tx: Transaction, accountId: string, id: string, keyId: string) {
  await lockLedger(tx, accountId);
  return (await tx.integration.count({ where: { keyId, id: { not: id } } })) === 0;
}
