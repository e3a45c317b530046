import { accountQuotaOf, isPlanKnown } from "@/lib/core/billing/terms";
import { monthOf } from "@/lib/core/periods";
import { parseProviderKey } from "@/lib/core/provider/provider-key";
import { digestOf, INTEGRATION_TOKEN_PREFIX, newDeviceId } from "@/lib/core/secrets/token";
import type { Caller } from "@/lib/gateway/callers";
import type { Runtime } from "@/lib/runtime/current";
import type { ConnectedKey, IntegrationKey } from "@/lib/store/integrations";
import type { Author } from "@/lib/store/ledger";
import { keyInUse, keyProblem, problemWith, unchecked } from "./key-problems";

export interface AccountRef {
  id: string;
  isDemo: boolean;
}

export interface KeyInput {
  providerKey: string;
  /** Aborts when the user cancels, or the client leaves. */
  signal?: AbortSignal;
}

/** Cleans a pasted key and tries it at the provider, with one counted call. Throws unless it is good. */
export async function tryKey(
  runtime: Runtime,
  account: AccountRef,
  { integrationId, providerKey: pasted, signal }: KeyInput & { integrationId: string },
  by: Author,
): Promise<IntegrationKey> {
  // A demo takes no real key: whatever was pasted, it gets one from its simulator.
  const text = account.isDemo ? await runtime.demo.of(account.id).newKey() : pasted;
  const parsed = parseProviderKey(text);
  if (!parsed) {
    const isToken = pasted.includes(`${INTEGRATION_TOKEN_PREFIX}_`);
    throw keyProblem(isToken ? "key_is_token" : "key_malformed");
  }

  const key = await runtime.store.integrations.rememberKey({
    fingerprint: digestOf(parsed.key),
    kind: parsed.kind,
    lastFour: parsed.key.slice(-4),
    deviceId: newDeviceId(),
  });
  if (key.integration && key.integration.id !== integrationId) {
    throw await keyInUse(runtime, account.id, key.id, by);
  }

  const connection = { keyId: key.id, sealedKey: runtime.secrets.seal(parsed.key) };
  const caller = runtime.callerOf({
    ...connection,
    accountId: account.id,
    isDemo: account.isDemo,
    integrationId,
    keyKind: key.kind,
    keyState: key.state,
    deviceId: key.deviceId,
  });
  const problem = await checkNewKey(runtime, caller);
  if (problem) throw problem;
  if (signal?.aborted) throw keyProblem("key_check_cancelled");
  return connection;
}

/** Keys of one Danadresse account have one quota. Another quota is an upgrade or another account. */
async function checkNewKey(runtime: Runtime, caller: Caller) {
  const { clock, gateway, store } = runtime;
  const { accountId, keyId, keyKind } = caller;
  const others = (await store.integrations.connectedKeys(accountId)).filter(
    (key) => key.keyKind === "live" && key.keyId !== keyId && key.keyState !== "lost",
  );
  const { terms } = await store.ledger.read(accountId, monthOf(clock()));
  const mustAgree = keyKind === "live" && others.length > 0 && isPlanKnown(terms);
  let check = await gateway.checkKey(
    caller,
    mustAgree ? accountQuotaOf(terms, "api").calls : undefined,
  );

  if (check.hasOtherQuota) {
    const problem = await disagreementWith(runtime, others, check.quota);
    if (problem) return problem;
    check = await gateway.checkKey(caller);
  }
  return problemWith(check);
}

/** Asks the first connected key that the provider still accepts whether it has this quota now. */
async function disagreementWith(runtime: Runtime, keys: ConnectedKey[], quota?: number) {
  for (const key of keys) {
    const check = await runtime.gateway.checkKey(runtime.callerOf(key));
    if (check.quota !== undefined)
      return check.quota === quota ? undefined : keyProblem("key_other_account");
    const problem = problemWith(check) ?? unchecked("no_quota", check.status);
    if (problem.code === "key_unchecked") return problem;
  }
  return undefined;
}
