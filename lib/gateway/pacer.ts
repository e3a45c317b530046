import { Readable } from "node:stream";
import { sum } from "@/lib/core/numbers";
import { MINUTE_MS, minuteOf, type Clock } from "@/lib/core/periods";
import { UNREAD, type Exchange, type Step } from "./exchange";
import { markGone, type Incoming, type Reply } from "./messages";

export const MOST_WAITING = 1_000;
/** Node's own clients give up after five minutes. */
export const LONGEST_WAIT_MS = 4 * MINUTE_MS;
/** For the whole process: about 90 bodies of 250 kB, or 3,000 requests without one. */
export const MOST_BYTES = 24_000_000;
/** Stands for a waiting request's connection and headers. */
const WAITER_BYTES = 8_000;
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
  #bytes = 0;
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

  /** The memory that waiting requests and their bodies take, over all integrations. */
  get bytes(): number {
    return this.#bytes;
  }

  #reserve(bytes: number): boolean {
    if (this.#bytes + bytes > MOST_BYTES) return false;
    this.#bytes += bytes;
    return true;
  }

  async #pace(exchange: Exchange): Promise<Reply> {
    const { request } = exchange;
    if (!request.body) return this.#repeat(exchange);

    // Room is taken before the body is read, so that bodies on their way in are bounded too.
    const bytes = Number(request.headers["content-length"] ?? REPEATABLE_BODY_BYTES);
    if (bytes <= REPEATABLE_BODY_BYTES && this.#reserve(bytes)) {
      const body = await holdBody(request).catch(() => void markGone(request));
      const heldBytes = body?.length ?? 0;
      this.#bytes -= bytes - heldBytes;
      if (body || request.gone) {
        return this.#repeat(exchange, body).finally(() => (this.#bytes -= heldBytes));
      }
    }
    // An unread upload cannot be sent twice, and hides whether its client is still there.
    return this.next(exchange).finally(
      () => request.body?.readableFlowing ?? request.body?.resume(),
    );
  }

  async #repeat(exchange: Exchange, body?: Buffer): Promise<Reply> {
    const { request, arrivedMs } = exchange;
    for (let attempts = 0; !request.gone;) {
      if (body) request.body = Readable.from([body]);
      const reply = await this.next(exchange);
      // An outage is waited out, so only calls that reached a provider thought to be up are counted.
      const isOutage = exchange.circuit !== "closed";
      if (!exchange.paused && !isOutage && exchange.code !== "provider_unreachable") attempts += 1;
      const mayRetry = attempts < MOST_ATTEMPTS && isWorthRetrying(exchange, reply);
      if (!exchange.paused && !mayRetry) return reply;

      const untilMs = this.#nextTryMs(exchange, reply, isOutage ? 1 : attempts);
      if (untilMs - arrivedMs > LONGEST_WAIT_MS || !(await this.#wait(exchange, untilMs)))
        return reply;
      if (!Buffer.isBuffer(reply.body)) reply.body.destroy();
      exchange.hasWaited = true;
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
    if (!this.#reserve(WAITER_BYTES)) return false;
    this.#queues.set(call.integrationId, queue);
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
    return new Promise<boolean>((resolve) => {
      const waiter: Waiter = { untilMs, wake: (goOn) => queue.delete(waiter) && resolve(goOn) };
      queue.add(waiter);
      request.onGone = () => waiter.wake(true);
    }).finally(() => (this.#bytes -= WAITER_BYTES));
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
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk as Buffer);
    if ((bytes += (chunk as Buffer).length) > REPEATABLE_BODY_BYTES) break;
  }
  const held = Buffer.concat(chunks);
  if (held.length <= REPEATABLE_BODY_BYTES) return held;
  if (body.readableEnded) request.body = Readable.from([held]);
  else body.unshift(held);
  return undefined;
}

/** Unless it was refused or never sent, the provider may have acted on a POST. */
const isWorthRetrying = ({ request: { method }, code }: Exchange, { status }: Reply) =>
  code === "rate_limit_per_minute" ||
  code === "gateway_busy" ||
  code === "provider_down" ||
  code === "provider_unreachable" ||
  code === "http_429" ||
  (status >= 502 && status <= 504 && (method === "GET" || method === "HEAD"));
