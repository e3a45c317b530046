import { endpointOf, type EndpointGroup } from "@/lib/core/endpoints";
import type { ErrorCode } from "@/lib/core/error-codes";
import { channelOf } from "@/lib/core/provider-key";
import { Callers, type Caller, type FindCaller } from "./callers";
import { fail, forward, type Exchange, type ForwardParts } from "./forward";
import { Ledger, type LockedLedger } from "./ledger";
import { NO_BODY, type Incoming, type Reply } from "./messages";
import { errorReply, METHODS } from "./own-replies";
import { preflightHeaders } from "./reply-headers";
import { parseTarget, type Target } from "./target";

export interface GatewayParts extends ForwardParts {
  findCaller: FindCaller;
  transact: (accountId: string, work: (ledger: LockedLedger) => Promise<void>) => Promise<boolean>;
  /** Hears of each failure of the database. */
  onFailure: (error: unknown) => void;
}

export interface KeyCheck {
  status: number;
  code?: ErrorCode;
  counted: boolean;
}

/** A small reply that every plan may ask for. */
const KEY_CHECK_PATH = "/postnumre/8000";

/** The one pipeline behind both entrances: find the caller, check the request, count, forward. */
export class Gateway {
  readonly #callers: Callers;
  readonly #ledgers = new Map<string, Ledger>();
  readonly #underWay = new Set<Promise<Reply>>();

  constructor(private readonly parts: GatewayParts) {
    this.#callers = new Callers(parts.findCaller, parts.clock);
  }

  readonly handle = async (request: Incoming): Promise<Reply> => {
    const { method, headers } = request;
    if (method === "OPTIONS") {
      return { status: 204, headers: preflightHeaders(headers, METHODS.join(", ")), body: NO_BODY };
    }

    const target = parseTarget(request.target);
    const endpoint = endpointOf(target.path);
    const token = String(headers["x-api-key"] || target.token || "").trim();

    let caller: Caller | undefined;
    try {
      if (token) caller = await this.#callers.find(token);
    } catch (error) {
      this.parts.onFailure(error);
      return errorReply(request, "counting_unavailable");
    }
    if (!caller) {
      if (!endpoint) return errorReply(request, "route_not_found");
      return errorReply(request, token ? "invalid_api_key" : "missing_api_key");
    }

    const exchange = this.#exchange(request, target, caller, endpoint ?? "other");
    if (!endpoint) return fail(exchange, "route_not_found");
    if (!caller.providerKey) return fail(exchange, "key_lost");
    if (!METHODS.includes(method)) return fail(exchange, "method_not_allowed");
    if (Number(headers["content-length"]) > this.parts.maxUploadBytes) {
      return fail(exchange, "upload_too_large");
    }
    return this.#forward(exchange);
  };

  /** One counted call that no cap stops. When it returns, what it revealed has been stored. */
  async checkKey(caller: Caller): Promise<KeyCheck> {
    const headers = { accept: "application/json" };
    const request = { method: "GET", target: KEY_CHECK_PATH, headers, body: null, gone: false };
    const exchange = this.#exchange(request, parseTarget(KEY_CHECK_PATH), caller, "key-check");
    const { status, body } = await this.#forward(exchange);
    if (!Buffer.isBuffer(body)) body.resume();
    await exchange.ledger.flush();
    return { status, code: exchange.code, counted: exchange.counted ?? false };
  }

  /** Makes a change of tokens or keys hold at once in this process. */
  forgetCallers(): void {
    this.#callers.forget();
  }

  /** Writes what this process holds back for a moment: errors, refusals, timings, headroom. */
  async flush(accountId: string): Promise<void> {
    await this.#ledgers.get(accountId)?.flush();
  }

  /** Ends the attempts that are still under way, and writes what is pending. */
  async close(): Promise<void> {
    await this.parts.transport.close();
    await Promise.allSettled(this.#underWay);
    await Promise.all([...this.#ledgers.values()].map((ledger) => ledger.flush()));
  }

  async #forward(exchange: Exchange): Promise<Reply> {
    const reply = forward(this.parts, exchange);
    this.#underWay.add(reply);
    try {
      return await reply;
    } finally {
      this.#underWay.delete(reply);
    }
  }

  #exchange(request: Incoming, target: Target, caller: Caller, endpoint: EndpointGroup): Exchange {
    const { accountId, integrationId, keyId } = caller;
    const channel = channelOf(caller.keyKind, request.headers["user-agent"]);
    const call = { integrationId, keyId, channel, endpoint, exempt: endpoint === "key-check" };
    const ledger = this.#ledgerOf(accountId);
    return { request, target, caller, call, ledger, arrivedMs: this.parts.clock() };
  }

  #ledgerOf(accountId: string): Ledger {
    let ledger = this.#ledgers.get(accountId);
    if (!ledger) {
      const { transact, clock, onFailure } = this.parts;
      ledger = new Ledger({ transact: (work) => transact(accountId, work), clock, onFailure });
      this.#ledgers.set(accountId, ledger);
    }
    return ledger;
  }
}
