import type { Socket } from "node:net";
import type { buildConnector } from "undici";
import { MINUTE_MS } from "@/lib/core/periods";

/** Under the minute after which load balancers and NATs commonly drop an idle connection unannounced. */
export const IDLE_MS = 55_000;
/** A provider that closes idle connections at once must not be dialled in a tight loop. */
const SHORTEST_LIFE_MS = 2_000;
/** With no call for so long, nobody is waiting for a quick answer. */
const KEPT_WARM_MS = 60 * MINUTE_MS;

/**
 * Keeps one connection open while the pool has none, so that a quiet shop's next call need not wait
 * for the TCP and TLS handshakes. Nothing is sent on it, so it costs no call.
 */
export class SpareConnection {
  #socket?: Socket;
  #options?: buildConnector.Options;
  #timer?: NodeJS.Timeout;
  #isDialling = false;
  /** The pool's own connections. */
  #open = 0;
  #lastUsedMs = 0;
  #dialledMs = -Infinity;

  constructor(private readonly dial: buildConnector.connector) {}

  get isReady(): boolean {
    return this.#socket !== undefined;
  }

  /** The pool's connector: it hands over the spare if there is one. */
  readonly connect: buildConnector.connector = (options, done) => {
    this.#options = options;
    const handOver = (socket: Socket) => {
      this.#open += 1;
      socket.once("close", () => {
        this.#open -= 1;
        this.#lastUsedMs = performance.now();
        this.#refill();
      });
      done(null, socket);
    };
    const spare = this.#take();
    if (spare) queueMicrotask(() => handOver(spare.ref()));
    else this.dial(options, (...[error, socket]) => (error ? done(error, null) : handOver(socket)));
  };

  close(): void {
    this.#options = undefined;
    this.#take()?.destroy();
  }

  #take(): Socket | undefined {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    for (const event of ["readable", "close", "error"]) socket?.off(event, this.#discard);
    return socket;
  }

  /** A server may close the connection, or first write a 408 on it. */
  readonly #discard = () => {
    this.#take()
      ?.on("error", () => {})
      .destroy();
    this.#refill();
  };

  #refill(): void {
    const options = this.#options;
    const nowMs = performance.now();
    const isWanted = this.#open === 0 && nowMs - this.#lastUsedMs < KEPT_WARM_MS;
    if (!options || !isWanted || this.#socket || this.#isDialling) return;

    clearTimeout(this.#timer);
    const waitMs = this.#dialledMs + SHORTEST_LIFE_MS - nowMs;
    if (waitMs > 0) return void (this.#timer = setTimeout(() => this.#refill(), waitMs).unref());

    [this.#isDialling, this.#dialledMs] = [true, nowMs];
    this.dial(options, (_, socket) => {
      this.#isDialling = false;
      // After a failure the next call dials for itself.
      if (!socket || !this.#options) return void socket?.destroy();
      this.#socket = socket.unref();
      for (const event of ["readable", "close", "error"]) socket.on(event, this.#discard);
      this.#timer = setTimeout(this.#discard, IDLE_MS).unref();
    });
  }
}
