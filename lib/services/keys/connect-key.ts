import { accountQuotaOf, isPlanKnown } from "@/lib/core/billing/terms";
import { monthOf } from "@/lib/core/periods";
import { parseProviderKey } from "@/lib/core/provider/provider-key";
import { digestOf, INTEGRATION_TOKEN_PREFIX, newDeviceId } from "@/lib/core/secrets/token";
import type { Caller } from "@/lib/gateway/callers";
import type { KeyCheck } from "@/lib/gateway/gateway";
import type { Runtime } from "@/lib/runtime/current";
import type { ConnectedKey } from "@/lib/store/integrations";
import { Problem } from "../problem";

export interface AccountRef {
  id: string;
  isDemo: boolean;
}

const STATUSES = {
  key_malformed: 400,
  key_is_token: 400,
  key_in_use: 409,
  key_other_account: 409,
  key_rejected: 422,
  key_blocked: 422,
  key_suspended: 422,
  key_forbidden: 422,
  key_unchecked: 502,
} as const;

export type KeyProblem = keyof typeof STATUSES;

export const keyProblem = (code: KeyProblem): Problem =>
  new Problem(STATUSES[code], code, { field: "providerKey" });

/** A 429 proves a key as well as a 200 does: only a known key has a counter to run out. */
export function problemWith({ status, code, counted }: KeyCheck): KeyProblem | undefined {
  if (code === "key_blocked") return "key_blocked";
  if (code === "account_suspended") return "key_suspended";
  if (status === 401) return "key_rejected";
  if (status === 403 && code !== "sandbox_scope") return "key_forbidden";
  if (status >= 500 || (status === 404 && !counted)) return "key_unchecked";
  return undefined;
}

/** Cleans a pasted key and tries it at the provider, with one counted call. */
export async function tryKey(
  runtime: Runtime,
  account: AccountRef,
  integrationId: string,
  pasted: string,
) {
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
  if (key.integration && key.integration.id !== integrationId) throw keyProblem("key_in_use");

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
  return { connection, ...(await checkNewKey(runtime, caller)) };
}

/** Keys of one Danadresse account have one quota. Another quota is an upgrade or another account. */
async function checkNewKey(
  runtime: Runtime,
  caller: Caller,
): Promise<{ problem?: KeyProblem; counted: boolean }> {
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
    if (problem) return { problem, counted: false };
    check = await gateway.checkKey(caller);
  }
  return { problem: problemWith(check), counted: check.counted };
}

/** Asks the first connected key that the provider still accepts whether it has this quota now. */
async function disagreementWith(runtime: Runtime, keys: ConnectedKey[], quota?: number) {
  for (const key of keys) {
    const check = await runtime.gateway.checkKey(runtime.callerOf(key));
    if (check.quota !== undefined) return check.quota === quota ? undefined : "key_other_account";
    if ((problemWith(check) ?? "key_unchecked") === "key_unchecked") return "key_unchecked";
  }
  return undefined;
}
