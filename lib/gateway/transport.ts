import { buildConnector, Client, Pool, type Dispatcher } from "undici";
import { Attempt, type Answer, type Dispatch, type Failure, type Outgoing } from "./attempt";
import type { Incoming } from "./messages";
import { createSlots, MOST_CONNECTIONS, type Slots } from "./slots";
import { IDLE_MS, SpareConnection } from "./spare-connection";

export interface Transport {
  slotsOf(integrationId: string): Slots;
  /** Makes one attempt in a taken slot, and gives it up if the client of `request` goes away. */
  send(outgoing: Outgoing, request: Incoming, slots: Slots): Promise<Answer | Failure>;
  close(): Promise<void>;
}

const LONGEST_CONNECT_MS = 4_000;

/** A connection that tells each request whether it was open already, and so may have gone stale. */
class Connection extends Client {
  constructor(
    origin: URL,
    options: Client.Options,
    private readonly spare: SpareConnection,
  ) {
    super(origin, options);
  }

  override dispatch(options: Dispatch, handler: Dispatcher.DispatchHandler): boolean {
    options.reused = this.stats.connected || this.spare.isReady;
    return super.dispatch(options, handler);
  }
}

/** Uses undici's dispatcher because, unlike `fetch`, it neither decodes bodies nor adds headers. */
export function createTransport(timeoutMs: number): Transport {
  const pools = new Map<string, Pool>();
  const spares: SpareConnection[] = [];

  function poolFor(origin: string): Pool {
    let pool = pools.get(origin);
    if (!pool) {
      const spare = new SpareConnection(
        buildConnector({ timeout: Math.min(timeoutMs, LONGEST_CONNECT_MS) }),
      );
      spares.push(spare);
      pool = new Pool(origin, {
        connections: MOST_CONNECTIONS,
        connect: spare.connect,
        keepAliveTimeout: IDLE_MS,
        keepAliveMaxTimeout: IDLE_MS,
        headersTimeout: timeoutMs,
        bodyTimeout: timeoutMs,
        factory: (url, options) => new Connection(url, options, spare),
      });
      pools.set(origin, pool);
    }
    return pool;
  }

  return {
    slotsOf: createSlots(),

    send: (outgoing, request, slots) =>
      new Promise((resolve) => {
        const attempt = new Attempt(outgoing, slots, resolve);
        request.onGone = () => attempt.abandon();
        poolFor(outgoing.origin).dispatch(outgoing, attempt);
      }),

    async close() {
      for (const spare of spares) spare.close();
      await Promise.all([...pools.values()].map((pool) => pool.destroy()));
    },
  };
}
