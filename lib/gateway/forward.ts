import { errorCodeOf, type ErrorCode } from "@/lib/core/error-codes";
import { dayOf, minuteOf, type Clock } from "@/lib/core/periods";
import { keyStateOf } from "@/lib/core/provider-key";
import { readReply, type Reading } from "@/lib/core/reading";
import type { Ticket } from "@/lib/core/ticket";
import type { Answer, Failure } from "./attempt";
import type { Caller } from "./callers";
import type { Call, Ledger } from "./ledger";
import { NO_BODY, type Incoming, type Reply } from "./messages";
import { errorReply, stopReply, type OwnError } from "./own-replies";
import { errorIn, relay } from "./relay";
import { pointBack } from "./reply-headers";
import { acceptsGzip, headersForProvider } from "./request-headers";
import type { Target } from "./target";
import type { Transport } from "./transport";
import { limitUpload } from "./upload";

export interface ForwardParts {
  transport: Transport;
  clock: Clock;
  dashboardUrl: string;
  maxUploadBytes: number;
}

/** A request whose caller is known, on its way through the pipeline. */
export interface Exchange {
  request: Incoming;
  target: Target;
  caller: Caller;
  call: Call;
  ledger: Ledger;
  arrivedMs: number;
  /** Set if it ended in an error or a refusal. */
  code?: ErrorCode;
  /** Set if an attempt stayed counted. */
  counted?: true;
}

const FAILURE_CODES = {
  unreachable: "provider_unreachable",
  timeout: "provider_timeout",
  stale_connection: "broken_reply",
  broken: "broken_reply",
  too_large: "upload_too_large",
} as const;

/** For a client that has gone. Nobody reads it. */
const UNREAD: Reply = { status: 499, headers: {}, body: NO_BODY };

/** Commit, then forward: each attempt is counted before it leaves, and settled once after. */
export async function forward(
  parts: ForwardParts,
  exchange: Exchange,
  isRetry = false,
): Promise<Reply> {
  const { request, target, caller, call, ledger } = exchange;

  const verdict = await ledger.admit(call);
  if (!verdict) return fail(exchange, "counting_unavailable");
  if ("reason" in verdict) {
    noteFailure(exchange, verdict.reason);
    return stopReply(request, verdict, parts.dashboardUrl);
  }
  if (request.gone) {
    await settle(exchange, verdict, { counted: false });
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
  const result = await parts.transport.send(outgoing, request);

  if ("cause" in result) {
    await settle(exchange, verdict, { counted: result.sent });
    if (!isRetry && mayRetry(request, result)) return forward(parts, exchange, true);
    return result.cause === "abandoned" ? UNREAD : fail(exchange, FAILURE_CODES[result.cause]);
  }

  await hear(exchange, verdict, result, parts.clock());
  const reply = relay(result, gzip);
  pointBack(reply.headers, caller.upstream + target.forwarded, target.token);
  if (!exchange.code) watchForBreak(exchange, reply);
  return reply;
}

export function fail(exchange: Exchange, code: OwnError & ErrorCode): Reply {
  noteFailure(exchange, code);
  return errorReply(exchange.request, code);
}

/** The provider may close an idle connection just as we use it. Any other retry spends quota. */
const mayRetry = (request: Incoming, { cause }: Failure): boolean =>
  cause === "stale_connection" && request.method === "GET" && !request.body;

/** Takes from a reply all that it says: of the counters, of the key, and of what went wrong. */
function hear(exchange: Exchange, ticket: Ticket, answer: Answer, nowMs: number) {
  const { caller, call, ledger } = exchange;
  const { status, headers } = answer;
  const error = errorIn(answer);
  if (status >= 400) noteFailure(exchange, errorCodeOf(status, error?.code));

  const keyState = keyStateOf(status, error?.code, "x-danadresse-key-status" in headers);
  if (keyState && keyState !== caller.keyState) {
    caller.keyState = keyState;
    ledger.details.keyStates.set(caller.keyId, keyState);
  }

  const reading = readReply({ status, headers, error }, ticket.admittedMs);
  if (reading.counted) {
    const day = ledger.details.day(call, dayOf(ticket.admittedMs));
    day.timed += 1;
    day.latencyMs += Math.max(0, nowMs - ticket.admittedMs);
  }
  return settle(exchange, ticket, reading);
}

function settle(exchange: Exchange, ticket: Ticket, reading: Reading) {
  const { call, ledger } = exchange;
  if (reading.counted) {
    exchange.counted = true;
    ledger.details.minute(call.integrationId, minuteOf(ticket.admittedMs)).calls += 1;
  }
  return ledger.settle(call, ticket, reading);
}

function watchForBreak(exchange: Exchange, { body }: Reply): void {
  if (Buffer.isBuffer(body)) return;
  const note = () => exchange.request.gone || noteFailure(exchange, "broken_reply");
  if (body.errored) note();
  else body.once("error", note);
}

function noteFailure(exchange: Exchange, code: ErrorCode): void {
  exchange.code = code;
  // The owner is told on the spot when a key check fails. It is no failure of their apps.
  if (exchange.call.exempt) return;
  exchange.ledger.details.failure(exchange.call, exchange.arrivedMs, code);
}
