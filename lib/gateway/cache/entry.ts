import type { IncomingHttpHeaders } from "node:http";
import { finished, PassThrough, type Readable } from "node:stream";
import { ageMs, assumedLifeMs, freshMs, oldestWantedMs } from "@/lib/core/provider/freshness";
import type { Exchange } from "@/lib/gateway/exchange";
import type { Reply, ReplyHeaders } from "@/lib/gateway/messages";
import { PASSED } from "@/lib/gateway/request-headers";

export interface Entry {
  headers: ReplyHeaders;
  /** A Latin-1 string and not a Buffer, because a small Buffer keeps its whole pool in memory. */
  body: string;
  storedMs: number;
  /** From `storedMs`. */
  lifeMs: number;
  variant: string;
}

export const LARGEST_BODY_BYTES = 2_000_000;

/** Headers that are not cached, because they describe one moment or one request. */
const FLEETING = /^x-(ratelimit|quota|danadresse-key|request-id)/;

/** The last term stands for the headers and the bookkeeping. */
export const sizeOf = ({ body }: Entry, key: string): number =>
  body.length + 2 * key.length + 2_000;

export const ageOf = ({ headers, storedMs }: Entry, nowMs: number): number =>
  ageMs(headers.age) + Math.max(0, nowMs - storedMs);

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
  finish: (entry?: Entry) => void,
): Reply {
  const lifeMs =
    reply.status === 200 &&
    freshMs(reply.headers, assumedLifeMs(call.endpoint, target.path), storedMs);
  if (!lifeMs) {
    finish();
    return reply;
  }

  const headers: ReplyHeaders = {};
  for (const name in reply.headers)
    if (!FLEETING.test(name)) headers[name] = reply.headers[name] ?? "";
  function keep(whole?: Buffer) {
    if (!whole || whole.length > LARGEST_BODY_BYTES) return finish();
    const body = whole.toString("latin1");
    headers["content-length"] = String(body.length);
    finish({
      headers,
      body,
      storedMs,
      lifeMs: Number(lifeMs),
      variant: variantOf(headers, request.headers),
    });
  }
  if (!Buffer.isBuffer(reply.body)) return { ...reply, body: tee(reply.body, keep) };
  keep(reply.body);
  return reply;
}

/** Reads ahead of the client, so that neither a slow one nor one that leaves holds up the copy. */
function tee(source: Readable, done: (whole?: Buffer) => void): Readable {
  const passed = new PassThrough({ writableHighWaterMark: 2 * LARGEST_BODY_BYTES }).on(
    "error",
    () => {},
  );
  let chunks: Buffer[] | undefined = [];
  let bytes = 0;
  source.on("data", (chunk: Buffer) => {
    if (!chunks) return;
    chunks.push(chunk);
    if ((bytes += chunk.length) <= LARGEST_BODY_BYTES) return;
    chunks = undefined;
    done();
    if (passed.destroyed) source.destroy();
  });
  finished(source, (error) => {
    if (chunks) done(error ? undefined : Buffer.concat(chunks));
    if (error) passed.destroy(error);
  });
  source.pipe(passed);
  return passed.once("close", () => (chunks ? source.resume() : source.destroy()));
}
