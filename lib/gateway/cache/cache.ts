import type { IncomingHttpHeaders } from "node:http";
import { LRUCache } from "lru-cache";
import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import { assumedLifeMs, mayBeCached } from "@/lib/core/provider/freshness";
import type { Clock } from "@/lib/core/periods";
import { note, UNREAD, type Exchange, type Step } from "@/lib/gateway/exchange";
import type { Reply, ReplyHeaders } from "@/lib/gateway/messages";
import { acceptsGzip } from "@/lib/gateway/request-headers";
import { ageOf, record, sizeOf, suits, type Entry } from "./entry";
import { Flight } from "./flight";
import { rateHeaders } from "./rate-headers";
import type { Room } from "./shared-body";

/** Such a request wants a part of the reply, or another form of it. */
const isParticular = ({ range, prefer, "cache-control": control }: IncomingHttpHeaders) =>
  range !== undefined || prefer !== undefined || /\bno-store\b/i.test(control ?? "");

/** The key includes pacing, so that a visitor never shares a batch job's request and its wait. */
const keyOf = ({ caller, call, request, target }: Exchange) =>
  `${caller.cacheScope} ${call.channel}${call.paced ? "p" : ""}${acceptsGzip(request.headers) ? "z" : ""}${target.forwarded}`;

/** A search is cached only if the provider's headers allow it. */
const isSearch = ({ call, target }: Exchange) => assumedLifeMs(call.endpoint, target.path) === 0;

/** Answers from memory what an integration has asked before, or is asking at this moment. */
export class Cache implements Room {
  bodyBytes = 0;
  readonly #entries: LRUCache<string, Entry>;
  readonly #flights = new Map<string, Flight>();
  /**
   * Endpoints whose last search reply was not cacheable. Identical requests to them do not wait for
   * each other.
   */
  readonly #unkept = new Set<EndpointGroup>();
  readonly #clock: Clock;

  constructor(
    { clock, cacheBytes }: { clock: Clock; cacheBytes: number },
    private readonly next: Step,
  ) {
    this.#clock = clock;
    this.#entries = new LRUCache({
      maxSize: cacheBytes,
      sizeCalculation: sizeOf,
      dispose: ({ body }) => typeof body === "string" || body.release(),
      ttlResolution: 0,
      perf: { now: clock },
    });
  }

  /** Includes bodies that are being recorded, and evicted ones that a slow client still reads. */
  get bytes(): number {
    return this.#entries.calculatedSize + this.bodyBytes;
  }

  trim(): boolean {
    while (this.bytes > this.#entries.maxSize) if (!this.#entries.pop()) return false;
    return true;
  }

  /** Drops expired entries, since addresses are personal data. */
  sweep(): void {
    this.#entries.purgeStale();
  }

  serve(exchange: Exchange): Promise<Reply> {
    const { request, caller, call } = exchange;
    const { method, headers, body } = request;
    if (
      !caller.cacheScope ||
      method !== "GET" ||
      body ||
      !mayBeCached(call.endpoint) ||
      isParticular(headers)
    ) {
      return this.next(exchange);
    }

    const key = keyOf(exchange);
    const entry = this.#entries.get(key);
    if (entry && suits(entry, exchange)) return this.#hit(exchange, entry);
    if (this.#unkept.has(call.endpoint) && isSearch(exchange)) {
      return this.next(exchange).then((reply) =>
        record(exchange, reply, this.#clock(), this, (entry) => this.#keep(exchange, key, entry)),
      );
    }
    const flight = this.#flights.get(key);
    return flight ? this.#follow(exchange, flight) : this.#lead(exchange, key);
  }

  #keep(exchange: Exchange, key: string, entry?: Entry): void {
    if (entry) {
      if (typeof entry.body !== "string") entry.body.hold();
      this.#entries.set(key, entry, { ttl: entry.lifeMs, start: entry.storedMs });
      this.trim();
    }
    if (!exchange.counted || exchange.code || !isSearch(exchange)) return;
    if (entry) this.#unkept.delete(exchange.call.endpoint);
    else this.#unkept.add(exchange.call.endpoint);
  }

  async #lead(exchange: Exchange, key: string): Promise<Reply> {
    const { request } = exchange;
    const flight = new Flight();
    this.#flights.set(key, flight);
    const finish = (entry?: Entry) => {
      this.#flights.delete(key);
      this.#keep(exchange, key, entry);
      flight.finish(entry);
    };

    exchange.request = flight.lead(request);
    try {
      return record(exchange, await this.next(exchange), this.#clock(), this, finish);
    } catch (error) {
      finish();
      throw error;
    } finally {
      exchange.request = request;
    }
  }

  /** If the reply turns out not to be one for sharing, each follower makes its own call. */
  async #follow(exchange: Exchange, flight: Flight): Promise<Reply> {
    const entry = await flight.follow(exchange.request);
    if (exchange.request.gone) return UNREAD;
    return entry && suits(entry, exchange) ? this.#hit(exchange, entry) : this.next(exchange);
  }

  async #hit(exchange: Exchange, entry: Entry): Promise<Reply> {
    note(exchange, "cache_hit");
    const body =
      typeof entry.body === "string" ? Buffer.from(entry.body, "latin1") : entry.body.open();
    const book = await exchange.ledger.recentBook();
    const nowMs = this.#clock();
    // Spreading these objects is several times slower.
    const headers: ReplyHeaders = Object.assign(
      {},
      entry.headers,
      book && rateHeaders(book, exchange.call, nowMs),
    );
    headers.age = String(Math.floor(ageOf(entry, nowMs) / 1000));
    headers["cache-status"] = "Forbrug; hit"; // RFC 9211
    return { status: 200, headers, body };
  }
}
