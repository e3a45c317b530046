import { buildConnector, Client, Pool, type Dispatcher } from "undici";
import { proxyAgent } from "@/lib/courier/way-out";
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

/** A proxy's agent passes on a copy of the request. */
type Copied = Dispatch & { original?: Dispatch };

/** A connection that tells each request whether it was open already, and so may have gone stale. */
class Connection extends Client {
  constructor(
    origin: URL,
    options: Client.Options,
    private readonly spare: SpareConnection,
  ) {
    super(origin, options);
  }

  override dispatch(options: Copied, handler: Dispatcher.DispatchHandler): boolean {
    (options.original ?? options).reused = this.stats.connected || this.spare.isReady;
    return super.dispatch(options, handler);
  }
}

/** Uses undici's dispatcher because, unlike `fetch`, it neither decodes bodies nor adds headers. */
export function createTransport(
  timeoutMs: number,
  proxyOf: (origin: string) => string | undefined = () => undefined,
): Transport {
  const connectMs = Math.min(timeoutMs, LONGEST_CONNECT_MS);
  const routes = new Map<string, Dispatcher>();
  const spares = new Map<string, SpareConnection>();

  /** A proxy's agent makes a new pool whenever the last has emptied, so the spare outlives it. */
  function warmPool(origin: string | URL, dial: buildConnector.connector): Pool {
    const spare = spares.get(String(origin)) ?? new SpareConnection(dial);
    spares.set(String(origin), spare);
    return new Pool(origin, {
      connections: MOST_CONNECTIONS,
      connect: spare.connect,
      keepAliveTimeout: IDLE_MS,
      keepAliveMaxTimeout: IDLE_MS,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      factory: (url, options) => new Connection(url, options, spare),
    });
  }

  const through = (proxy: string) =>
    proxyAgent(proxy, connectMs, (origin, options) =>
      warmPool(origin, (options as { connect: buildConnector.connector }).connect),
    );

  function routeTo(origin: string): Dispatcher {
    let route = routes.get(origin);
    if (!route) {
      const proxy = proxyOf(origin);
      route = proxy ? through(proxy) : warmPool(origin, buildConnector({ timeout: connectMs }));
      routes.set(origin, route);
    }
    return route;
  }

  return {
    slotsOf: createSlots(),

    send: (outgoing, request, slots) =>
      new Promise((resolve) => {
        const attempt = new Attempt(outgoing, slots, resolve);
        request.onGone = () => attempt.abandon();
        const route = routeTo(outgoing.origin);
        const options: Copied =
          route instanceof Pool ? outgoing : { ...outgoing, original: outgoing };
        route.dispatch(options, attempt);
      }),

    async close() {
      for (const spare of spares.values()) spare.close();
      await Promise.all([...routes.values()].map((route) => route.destroy()));
    },
  };
}
