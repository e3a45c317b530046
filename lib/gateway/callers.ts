import type { Clock } from "@/lib/core/periods";
import type { KeyKind, KeyState } from "@/lib/core/provider/provider-key";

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
  #known = new Map<string, Caller | Promise<Caller | undefined>>();
  #period = 0;

  constructor(
    private readonly lookUp: FindCaller,
    private readonly clock: Clock,
  ) {}

  /** A promise only while the answer is on its way, or if it was no. */
  find(token: string): Caller | Promise<Caller | undefined> {
    const period = Math.floor(this.clock() / REMEMBERED_MS);
    if (period !== this.#period) this.forget();
    this.#period = period;

    const known = this.#known;
    const remembered = known.get(token);
    if (remembered) return remembered;
    const asked = this.lookUp(token).then((caller) => {
      if (caller) known.set(token, caller);
      return caller;
    });
    known.set(token, asked);
    return asked;
  }

  forget(): void {
    // A new map, since an answer that is still on its way may be outdated too.
    this.#known = new Map();
  }
}
