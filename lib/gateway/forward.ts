import { errorCodeOf } from "@/lib/core/provider/error-codes";
import { minuteOf, type Clock } from "@/lib/core/periods";
import { keyStateOf } from "@/lib/core/provider/provider-key";
import {
  isJson,
  NOT_COUNTED,
  readReply,
  UNANSWERED,
  type Reading,
} from "@/lib/core/provider/reading";
import type { Ticket } from "@/lib/core/ledger/admission";
import type { Answer, Failure } from "./attempt";
import { downReply, failureReply, noteAttempt } from "./attempt-outcome";
import type { Breaker } from "./breaker";
import { fail, isOtherKey, isOtherQuota, UNREAD, type Exchange } from "./exchange";
import type { Incoming, Reply } from "./messages";
import { stopReply, waitReply } from "./own-replies";
import { errorIn, relay } from "./relay";
import { acceptsGzip, headersForProvider } from "./request-headers";
import type { Transport } from "./transport";
import { limitUpload } from "./upload";

export interface ForwardParts {
  transport: Transport;
  breaker: Breaker;
  /** Hears why no connection could be made, such as ENOTFOUND. */
  onUnreachable: (errorCode?: string) => void;
  clock: Clock;
  dashboardUrl: string;
  maxUploadBytes: number;
}

/** Commit, then forward: each attempt is counted before it leaves, and settled once after. */
export async function forward(
  parts: ForwardParts,
  exchange: Exchange,
  isRetry = false,
): Promise<Reply> {
  const { request, target, caller, call, ledger } = exchange;

  exchange.paused = false;
  exchange.circuit = isRetry ? exchange.circuit : parts.breaker.verdictOn(exchange, parts.clock());
  if (exchange.circuit === "open") return downReply(exchange, parts.clock());

  const slots = parts.transport.slotsOf(call.integrationId);
  if (!slots.take() && !(await slots.wait(request))) {
    return request.gone ? UNREAD : fail(exchange, "gateway_busy");
  }
  const verdict = await ledger.admit(call);
  if (!verdict || !("admittedMs" in verdict) || request.gone) slots.release();
  exchange.code = undefined;
  exchange.paused = verdict !== undefined && "minuteLimit" in verdict;
  if (!verdict) return fail(exchange, "counting_unavailable");
  if ("reason" in verdict) {
    exchange.code = verdict.reason;
    return stopReply(request, verdict, parts.dashboardUrl);
  }
  if ("minuteLimit" in verdict) {
    exchange.code = "rate_limit_per_minute";
    return waitReply(request, exchange.code, verdict.minuteLimit, parts.clock());
  }
  if (request.gone) {
    await settle(exchange, verdict, NOT_COUNTED);
    return UNREAD;
  }

  const gzip = acceptsGzip(request.headers);
  const outgoing = {
    origin: caller.upstream,
    method: request.method,
    path: target.forwarded,
    headers: headersForProvider(request, caller, gzip),
    body: request.body && limitUpload(request.body, parts.maxUploadBytes),
  };
  const sentMs = performance.now();
  const result = await parts.transport.send(outgoing, request, slots);
  exchange.providerMs += performance.now() - sentMs;
  const nowMs = parts.clock();
  noteAttempt(parts.breaker, exchange, verdict, result, nowMs);

  if ("cause" in result) {
    await settle(exchange, verdict, result.sent ? UNANSWERED : NOT_COUNTED);
    if (!isRetry && mayRetry(request, result)) return forward(parts, exchange, true);
    if (result.cause === "unreachable") parts.onUnreachable(result.errorCode);
    return result.cause === "abandoned"
      ? UNREAD
      : failureReply(exchange, result.cause, result.errorCode);
  }

  const settling = recordReply(exchange, verdict, result, nowMs);
  if (settling) await settling;
  return relay(request, result, gzip);
}

/** The provider may close an idle connection just as we use it. Any other retry spends quota. */
const mayRetry = (request: Incoming, { cause }: Failure): boolean =>
  cause === "stale_connection" && request.method === "GET" && !request.body;

/** Records what a reply says about the counters, the key's state and any error. */
function recordReply(exchange: Exchange, ticket: Ticket, answer: Answer, nowMs: number) {
  const { caller, call, ledger } = exchange;
  const { status, headers } = answer;
  const error = errorIn(answer);
  if (status >= 400) exchange.code = errorCodeOf(status, error?.code);

  const reply = { status, headers, error, endpoint: call.endpoint };
  const keyState = keyStateOf(reply);
  const { check } = exchange;
  // Neither a web page in the provider's place nor a key that may be another says anything of this key.
  const isAboutKey = !check || (isJson(headers) && check.leastCount === undefined);
  if (keyState && keyState !== caller.keyState && isAboutKey) {
    caller.keyState = keyState;
    ledger.details.keyStates.set(caller.keyId, keyState);
  }

  const reading = readReply(reply, ticket.admittedMs);
  if (check) {
    check.usage = reading.usage;
    // The call went to another account's or another key's counter, and says nothing about this one.
    if (isOtherQuota(check) || isOtherKey(check)) return settle(exchange, ticket, NOT_COUNTED);
  }
  if (reading.counted)
    ledger.details.time(call, ticket.admittedMs, Math.max(0, nowMs - ticket.admittedMs));
  return settle(exchange, ticket, reading);
}

function settle(exchange: Exchange, ticket: Ticket, reading: Reading) {
  const { call, ledger } = exchange;
  if (reading.counted) {
    exchange.counted = true;
    ledger.details.minute(call, minuteOf(ticket.admittedMs)).calls += 1;
  }
  return ledger.settle(call, ticket, reading);
}
