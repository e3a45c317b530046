import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Config } from "@/lib/config";
import type { Clock } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/token";
import type { Caller } from "@/lib/gateway/callers";
import { Gateway } from "@/lib/gateway/gateway";
import { createTransport } from "@/lib/gateway/transport";
import { tokenHolders } from "@/lib/store/callers";
import type { ConnectedKey } from "@/lib/store/integrations";
import { ledgerTransactions } from "@/lib/store/locked-ledger";
import type { Connection } from "@/lib/store/sql";
import type { Secrets } from "./secrets";

interface Parts {
  config: Config;
  clock: Clock;
  log: Logger;
  db: Connection;
  secrets: Secrets;
  /** The origin of a demo account's simulator. */
  demoUpstream: (accountId: string) => Promise<string>;
}

export function wireGateway({ config, clock, log, db, secrets, demoUpstream }: Parts) {
  const findHolders = tokenHolders(db);
  const unsealed = new LRUCache<string, string>({ max: 1_000, memoMethod: (sealed) => secrets.unseal(sealed) });

  async function callerOf(key: ConnectedKey): Promise<Caller> {
    const { accountId, integrationId, keyId, keyKind, keyState, deviceId } = key;
    const providerKey = key.sealedKey ? unsealed.memo(key.sealedKey) : "";
    const upstream = key.isDemo ? await demoUpstream(accountId) : config.providerUrl;
    return { accountId, integrationId, keyId, keyKind, keyState, deviceId, providerKey, upstream };
  }

  let loggedMs = 0;
  const gateway = new Gateway({
    clock,
    transport: createTransport(config.providerTimeoutMs),
    dashboardUrl: config.publicUrl,
    maxUploadBytes: config.maxUploadBytes,
    cacheBytes: config.cacheBytes,
    transact: ledgerTransactions(db),
    async findCallers(tokens) {
      const byHash = new Map(tokens.map((token) => [digestOf(token), token]));
      const callers = new Map<string, Caller>();
      for (const holder of await findHolders([...byHash.keys()], clock())) {
        const { hash, integrationId, keyId, cache, cacheEpoch, batch, origins } = holder;
        callers.set(byHash.get(hash) ?? "", {
          ...(await callerOf(holder)),
          cacheScope: cache ? `${integrationId} ${keyId} ${cacheEpoch}` : undefined,
          batch,
          origins: origins?.split(" "),
        });
      }
      return callers;
    },
    onFailure(err) {
      // Once a second is enough, and a log may share the disk that has just filled.
      if (Math.abs(clock() - loggedMs) < 1_000) return;
      loggedMs = clock();
      log.error({ err }, "The database failed, so calls are answered with 503");
    },
  });

  return { gateway, callerOf };
}
