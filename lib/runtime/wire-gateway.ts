import type { Logger } from "pino";
import type { Config } from "@/lib/config";
import type { Clock } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/token";
import type { Caller } from "@/lib/gateway/callers";
import { Gateway } from "@/lib/gateway/gateway";
import { createTransport } from "@/lib/gateway/transport";
import type { Store } from "@/lib/store";
import type { ConnectedKey } from "@/lib/store/integrations";
import type { Secrets } from "./secrets";

interface Parts {
  config: Config;
  clock: Clock;
  log: Logger;
  store: Store;
  secrets: Secrets;
  /** The origin of a demo account's simulator. */
  demoUpstream: (accountId: string) => Promise<string>;
}

export function wireGateway({ config, clock, log, store, secrets, demoUpstream }: Parts) {
  async function callerOf(key: ConnectedKey): Promise<Caller> {
    const { accountId, integrationId, keyId, keyKind, keyState, deviceId } = key;
    const providerKey = key.sealedKey ? secrets.unseal(key.sealedKey) : "";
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
    transact: store.ledger.transact,
    async findCaller(token) {
      const key = await store.tokens.findKey(digestOf(token), new Date(clock()));
      if (!key) return undefined;
      const cacheScope = key.cache
        ? `${key.integrationId} ${key.keyId} ${key.cacheEpoch}`
        : undefined;
      return {
        ...(await callerOf(key)),
        cacheScope,
        batch: key.batch,
        origins: key.origins?.split(" "),
      };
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
