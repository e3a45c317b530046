import type { IncomingHttpHeaders } from "node:http";
import {
  ageMs,
  assumedLifeMs,
  freshMs,
  oldestWantedMs,
  staleMs,
} from "@/lib/core/provider/freshness";
import type { Exchange } from "@/lib/gateway/exchange";
import type { Reply, ReplyHeaders } from "@/lib/gateway/messages";
import { PASSED } from "@/lib/gateway/request-headers";
import type { Room, SharedBody } from "./shared-body";
import { LARGEST_BODY_BYTES, tee } from "./tee";

export interface Entry {
  headers: ReplyHeaders;
  /** A small body is a Latin-1 string, because a small Buffer keeps its whole pool in memory. */
  body: string | SharedBody;
  storedMs: number;
  /** From `storedMs`. */
  lifeMs: number;
  /** From the end of its life. */
  staleMs: number;
  variant: string;
}

/** A socket takes this much at once, so a copy for each hit is gone at once too. */
const SMALL_BODY_BYTES = 64 * 1024;

/** Headers that are not cached, because they describe one moment or one request. */
const FLEETING = /^x-(ratelimit|quota|danadresse-key|request-id)/;

/** The last term stands for the headers and the bookkeeping. A shared body counts itself. */
export const sizeOf = ({ body }: Entry, key: string): number =>
  (typeof body === "string" ? body.length : 0) + 2 * key.length + 2_000;

export const ageOf = ({ headers, storedMs }: Entry, nowMs: number): number =>
  ageMs(headers.age) + Math.max(0, nowMs - storedMs);

/** Below zero once it has expired. */
export const lifeLeftMs = ({ storedMs, lifeMs }: Entry, nowMs: number): number =>
  storedMs + lifeMs - nowMs;

export const suits = (entry: Entry, { request: { headers }, arrivedMs }: Exchange): boolean =>
  entry.variant === variantOf(entry.headers, headers) &&
  ageOf(entry, arrivedMs) < oldestWantedMs(headers["cache-control"]);

/** RFC 9111, 4.1. A header that we do not pass on cannot have shaped the reply. */
function variantOf({ vary }: ReplyHeaders, asked: IncomingHttpHeaders): string {
  if (vary === undefined) return asked.accept ?? "";
  const names = String(vary).toLowerCase().split(/[ ,]+/);
  return ["accept", ...names.filter((name) => PASSED.has(name))]
    .map((name) => asked[name])
    .join("\n");
}

/** Passes a reply on, and calls `finish` once: with an entry, or as soon as there will be none. */
export function record(
  { request, target, call }: Exchange,
  reply: Reply,
  storedMs: number,
  room: Room,
  finish: (entry?: Entry) => void,
): Reply {
  const lifeMs =
    reply.status === 200 &&
    !(Number(reply.headers["content-length"]) > LARGEST_BODY_BYTES) &&
    freshMs(reply.headers, assumedLifeMs(call.endpoint, target.path), storedMs);
  if (!lifeMs) {
    finish();
    return reply;
  }

  const headers: ReplyHeaders = {};
  for (const name in reply.headers)
    if (!FLEETING.test(name)) headers[name] = reply.headers[name] ?? "";
  function keep(whole?: Buffer | SharedBody) {
    if (!whole) return finish();
    const body = toKeep(whole);
    headers["content-length"] = String(body.length);
    finish({
      headers,
      body,
      storedMs,
      lifeMs: Number(lifeMs),
      staleMs: staleMs(headers, assumedLifeMs(call.endpoint, target.path)),
      variant: variantOf(headers, request.headers),
    });
  }
  if (!Buffer.isBuffer(reply.body)) return { ...reply, body: tee(reply.body, room, keep) };
  keep(reply.body);
  return reply;
}

function toKeep(whole: Buffer | SharedBody): Entry["body"] {
  if (Buffer.isBuffer(whole)) return whole.toString("latin1");
  return whole.length > SMALL_BODY_BYTES ? whole : Buffer.concat(whole.chunks).toString("latin1");
}
