import type { Clock } from "@/lib/core/periods";
import type { KeyKind, KeyState } from "@/lib/core/provider-key";

/** An integration, with what is needed to call the provider on its behalf. */
export interface Caller {
  accountId: string;
  integrationId: string;
  keyId: string;
  keyKind: KeyKind;
  keyState: KeyState;
  /** Empty if it was lost with the secret that encrypted it. */
  providerKey: string;
  deviceId: string;
  /** The provider's origin or, for a demo account, its simulator's. */
  upstream: string;
  /** Set while its cache is on. Replies are shared within one scope, and a purge makes a new one. */
  cacheScope?: string;
  batch?: boolean;
  /** Set for a browser token. */
  origins?: string[];
}

export type FindCaller = (token: string) => Promise<Caller | undefined>;

/** A token that is revoked on another replica works here for this long at most. */
const REMEMBERED_MS = 500;

/** Remembers who holds which token, so that a busy integration is looked up twice a second. */
export class Callers {
  #known = new Map<string, Promise<Caller | undefined>>();
  #period = 0;

  constructor(
    private readonly lookUp: FindCaller,
    private readonly clock: Clock,
  ) {}

  find(token: string): Promise<Caller | undefined> {
    const period = Math.floor(this.clock() / REMEMBERED_MS);
    if (period !== this.#period) this.forget();
    this.#period = period;

    let caller = this.#known.get(token);
    if (!caller) this.#known.set(token, (caller = this.lookUp(token)));
    return caller;
  }

  forget(): void {
    this.#known.clear();
  }
}
