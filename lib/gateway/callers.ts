import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "@/lib/core/periods";
import type { KeyKind, KeyState } from "@/lib/core/provider/provider-key";
import { endOfTurn } from "./turn";

/** An integration, with what is needed to call the provider on its behalf. */
export interface Caller {
  accountId: string;
  integrationId: string;
  keyId: string;
  keyKind: KeyKind;
  keyState: KeyState;
  /** Empty for a watched app, or if it was lost with the secret that encrypted it. */
  providerKey: string;
  deviceId: string;
  /** The provider's origin or, for a demo account, the dashboard's. */
  upstream: string;
  demoPass?: string;
  /** Set while its cache is on. Replies are shared within one scope, and a purge makes a new one. */
  cacheScope?: string;
  batch?: boolean;
  /** Its token may report calls, and nothing else. */
  watched?: boolean;
  obeysStop?: boolean;
  /** A key check has none. */
  token?: { id: string; lastUsedMs: number; firstCall: string | null };
  /** Set for a browser token. */
  origins?: string[];
}

/** Answers for those of the tokens that work. */
export type FindCallers = (tokens: string[]) => Promise<Map<string, Caller>>;

/** No process acts on what it read about a token for longer than this. */
const REMEMBERED_MS = 200;

/** Tokens that have not worked here share at most 100 queries a second. */
const BETWEEN_QUERIES_MS = 10;

/** All answers expire at the same moments, so that busy tokens are looked up again together. */
const nextExpiryMs = (nowMs: number) => (Math.floor(nowMs / REMEMBERED_MS) + 1) * REMEMBERED_MS;

type Answer = Promise<Caller | undefined>;

/** Makes one query for all the tokens that are asked for until `ready` resolves. */
function gathered(findCallers: FindCallers, ready: () => Promise<void>) {
  let next: { tokens: Set<string>; found: ReturnType<FindCallers> } | undefined;
  return (token: string) => {
    if (!next) {
      const tokens = new Set<string>();
      const found = ready().then(() => {
        next = undefined;
        return findCallers([...tokens]);
      });
      next = { tokens, found };
    }
    next.tokens.add(token);
    return next.found;
  };
}

/**
 * Remembers who holds which token. Tokens that have worked here have queries of their own. All
 * others share one query at a time, so a flood of made-up tokens cannot crowd them out.
 */
export class Callers {
  readonly #known = new Map<string, { caller: Caller | Answer; expiresMs: number }>();
  readonly #findKnown;
  readonly #findUnknown;
  #nextUnknown: Promise<unknown> = Promise.resolve();

  constructor(
    findCallers: FindCallers,
    private readonly clock: Clock,
  ) {
    this.#findKnown = gathered(findCallers, endOfTurn);
    this.#findUnknown = gathered(
      (tokens) => {
        const found = findCallers(tokens);
        this.#nextUnknown = found.catch(() => {}).then(() => sleep(BETWEEN_QUERIES_MS));
        return found;
      },
      () => this.#nextUnknown.then(endOfTurn),
    );
  }

  /** A promise only while the answer is on its way. */
  find(token: string): Caller | Answer {
    const known = this.#known.get(token);
    const expiresMs = nextExpiryMs(this.clock());
    if (known?.expiresMs === expiresMs) return known.caller;

    const caller = (known ? this.#findKnown : this.#findUnknown)(token).then((found) => {
      const caller = found.get(token);
      if (caller) this.#known.set(token, { caller, expiresMs });
      else this.#known.delete(token);
      return caller;
    });
    if (known) this.#known.set(token, { caller, expiresMs });
    return caller;
  }

  /** Resolves once what any process remembered, on any replica, has run out. */
  async forget(): Promise<void> {
    await sleep(REMEMBERED_MS + 1);
    // They stay known, so that their next look-up does not wait for that of strangers.
    for (const known of this.#known.values()) known.expiresMs = NaN;
  }

  /** Drops what is remembered about these integrations' tokens, with their provider keys. */
  drop(integrationIds: Set<string>): void {
    for (const [token, { caller }] of this.#known) {
      if (!(caller instanceof Promise) && integrationIds.has(caller.integrationId))
        this.#known.delete(token);
    }
  }
}
