import type { Incoming } from "./messages";

/** Pro's 117 calls a second would fill these if each reply took four seconds. */
export const MOST_CONNECTIONS = 512;
/** The rest is kept for the others, whatever one integration's clients do. */
export const MOST_FOR_ONE = 384;
const MOST_WAITING = { all: 2_000, one: 1_000 };
const LONGEST_WAIT_MS = 3_000;

/** What the integrations of one process share. */
interface Shared {
  taken: number;
  waiting: number;
  /** Those that have calls waiting, in the order that they get a slot. */
  turns: Set<Slots>;
}

/**
 * One integration's use of the connections to the provider. A call takes a slot before it is
 * counted, and releases it when its reply has ended or it turns out not to be sent.
 */
export class Slots {
  #taken = 0;
  readonly #waiters = new Set<(hasSlot: boolean) => void>();

  constructor(private readonly shared: Shared) {}

  take(): boolean {
    if (this.#taken >= MOST_FOR_ONE || this.shared.taken >= MOST_CONNECTIONS) return false;
    this.#taken += 1;
    this.shared.taken += 1;
    return true;
  }

  /** Resolves to true with a slot taken, or to false if none came or the client went. */
  async wait(request: Incoming): Promise<boolean> {
    const { shared } = this;
    const isFull = shared.waiting >= MOST_WAITING.all || this.#waiters.size >= MOST_WAITING.one;
    if (request.gone || isFull) return false;
    return new Promise((resolve) => {
      const wake = (hasSlot: boolean) => {
        if (!this.#waiters.delete(wake)) return;
        if (this.#waiters.size === 0) shared.turns.delete(this);
        shared.waiting -= 1;
        clearTimeout(timer);
        resolve(hasSlot);
      };
      const timer = setTimeout(wake, LONGEST_WAIT_MS, false);
      request.onGone = () => wake(false);
      this.#waiters.add(wake);
      shared.turns.add(this);
      shared.waiting += 1;
    });
  }

  release(): void {
    const { shared } = this;
    this.#taken -= 1;
    shared.taken -= 1;
    if (shared.waiting === 0) return;
    for (const next of shared.turns) {
      if (!next.take()) continue;
      shared.turns.delete(next);
      shared.turns.add(next);
      const [oldest] = next.#waiters;
      return oldest?.(true);
    }
  }
}

/** Returns a function that finds an integration's slots. */
export function createSlots(): (integrationId: string) => Slots {
  const shared: Shared = { taken: 0, waiting: 0, turns: new Set() };
  const all = new Map<string, Slots>();
  return (integrationId) => {
    let slots = all.get(integrationId);
    if (!slots) all.set(integrationId, (slots = new Slots(shared)));
    return slots;
  };
}
