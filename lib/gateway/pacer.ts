import { Readable } from "node:stream";
import { sum } from "@/lib/core/numbers";
import { MINUTE_MS, minuteOf, type Clock } from "@/lib/core/periods";
import { UNREAD, type Exchange, type Step } from "./exchange";
import { markGone, NO_BODY, type Incoming, type Reply } from "./messages";

export const MOST_WAITING = 1_000;
/** Node's own clients give up after five minutes. */
export const LONGEST_WAIT_MS = 4 * MINUTE_MS;
const MOST_ATTEMPTS = 5;
const REPEATABLE_BODY_BYTES = 256_000;
/** The provider's minute may turn a little after ours. */
const CLOCK_MARGIN_MS = 500;
const TICK_MS = 50;

interface Waiter {
  untilMs: number;
  wake: (goOn: boolean) => void;
}

/** Makes a batch integration's requests wait for headroom, and retries as the provider advises. */
export class Pacer {
  /** For each integration, oldest first. */
  readonly #queues = new Map<string, Set<Waiter>>();
  #timer?: NodeJS.Timeout;
  #closed = false;

  constructor(
    private readonly clock: Clock,
    private readonly next: Step,
  ) {}

  readonly send: Step = (exchange) =>
    exchange.call.paced ? this.#pace(exchange) : this.next(exchange);

  get waiting(): number {
    return sum([...this.#queues.values()].map(({ size }) => size));
  }

  /** Refuses the waiting requests at once, so that their clients retry elsewhere or later. */
  close(): void {
    this.#closed = true;
    this.#tick();
  }

  async #pace(exchange: Exchange): Promise<Reply> {
    const { request, arrivedMs } = exchange;
    const body = await holdBody(request).catch(() => markGone(request));
    // An unread upload cannot be sent twice, and hides whether its client is still there.
    if (request.body && !body && !request.gone)
      return this.next(exchange).finally(
        () => request.body?.readableFlowing ?? request.body?.resume(),
      );

    for (let attempts = 0; !request.gone;) {
      if (body) request.body = Readable.from([body]);
      const reply = await this.next(exchange);
      if (!exchange.paused) attempts += 1;
      const mayRetry = attempts < MOST_ATTEMPTS && isWorthRetrying(exchange, reply);
      if (!exchange.paused && !mayRetry) return reply;

      const untilMs = this.#nextTryMs(exchange, reply, attempts);
      if (untilMs - arrivedMs > LONGEST_WAIT_MS || !(await this.#wait(exchange, untilMs)))
        return reply;
      if (!Buffer.isBuffer(reply.body)) reply.body.destroy();
    }
    exchange.code = undefined;
    return UNREAD;
  }

  #nextTryMs({ paused }: Exchange, { status, headers }: Reply, attempts: number): number {
    const nowMs = this.clock();
    const told = String(headers["retry-after"]);
    const toldMs = /^\d+$/.test(told) ? nowMs + Number(told) * 1000 : Date.parse(told);
    if (toldMs && !paused) return toldMs;
    if (status === 429) return (minuteOf(nowMs) + 1) * MINUTE_MS + CLOCK_MARGIN_MS;
    return nowMs + 2 ** attempts * 250 * (1 + Math.random());
  }

  /** False if there is no room to wait. A client that leaves frees its place at once. */
  async #wait({ request, call }: Exchange, untilMs: number): Promise<boolean> {
    const queue = this.#queues.get(call.integrationId) ?? new Set();
    if (this.#closed || queue.size >= MOST_WAITING) return false;
    if (request.gone) return true;
    this.#queues.set(call.integrationId, queue);
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
    return new Promise((resolve) => {
      const waiter: Waiter = { untilMs, wake: (goOn) => queue.delete(waiter) && resolve(goOn) };
      queue.add(waiter);
      request.onGone = () => waiter.wake(true);
    });
  }

  #tick(): void {
    const nowMs = this.clock();
    for (const queue of this.#queues.values()) {
      for (const waiter of queue) {
        // A wait that has grown means that the clock was put back.
        const leftMs = waiter.untilMs - nowMs;
        if (this.#closed || leftMs <= 0 || leftMs > LONGEST_WAIT_MS) waiter.wake(!this.#closed);
      }
    }
    if (this.waiting > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}

/** A small body, whole. A larger one is left to stream. */
async function holdBody(request: Incoming): Promise<Buffer | undefined> {
  const { body } = request;
  if (!body) return undefined;
  let held = NO_BODY;
  for await (const chunk of body.iterator({ destroyOnReturn: false })) {
    held = Buffer.concat([held, chunk as Buffer]);
    if (held.length > REPEATABLE_BODY_BYTES) break;
  }
  if (held.length <= REPEATABLE_BODY_BYTES) return held;
  if (body.readableEnded) request.body = Readable.from([held]);
  else body.unshift(held);
  return undefined;
}

/** After anything but a 429, the provider may have acted on a POST. */
const isWorthRetrying = ({ request: { method }, code }: Exchange, { status }: Reply) =>
  code === "rate_limit_per_minute" ||
  code === "http_429" ||
  (status >= 502 && status <= 504 && (method === "GET" || method === "HEAD"));
