import { Readable } from "node:stream";
import type { ReadableStream as NodeWebStream } from "node:stream/web";
import { announcesBody, markGone, type Body, type Handler, type Incoming } from "../messages";

/** Next.js re-encodes a request's query, so our server passes the original in this header. */
export const RAW_TARGET_HEADER = "x-forbrug-target";

/** A route cannot see the socket, so our server passes the client's address in this header. */
export const PEER_HEADER = "x-forbrug-peer";

const BODYLESS_STATUSES = [204, 205, 304];

/** The dashboard's port: the pipeline behind a route that speaks `Request` and `Response`. */
export async function webEntrance(handle: Handler, web: Request): Promise<Response> {
  const headers = Object.fromEntries(web.headers);
  // Next.js drops a route's `Content-Encoding` and compresses by itself, so the body must be plain.
  delete headers["accept-encoding"];
  const request: Incoming = {
    method: web.method,
    target: headers[RAW_TARGET_HEADER] ?? web.url,
    headers,
    body: web.body && announcesBody(headers) ? Readable.fromWeb(web.body as NodeWebStream) : null,
    gone: web.signal.aborted,
    visitor: () => headers[PEER_HEADER] ?? "",
  };
  web.signal.addEventListener("abort", () => markGone(request));

  const reply = await handle(request);
  if (!Buffer.isBuffer(reply.body)) {
    const stream = reply.body;
    request.onGone = () => stream.destroy();
    if (request.gone) stream.destroy();
  }

  const replyHeaders = Object.entries(reply.headers)
    // Next.js takes such headers in a route's response as instructions to itself.
    .filter(([name]) => !/^x-(middleware|nextjs)-/.test(name))
    .map(([name, value]): [string, string] => [
      name,
      Array.isArray(value) ? value.join(", ") : value,
    ]);
  const body = BODYLESS_STATUSES.includes(reply.status) ? null : toWebBody(reply.body);
  return new Response(body, { status: reply.status, headers: replyHeaders });
}

function toWebBody(body: Body): BodyInit {
  if (Buffer.isBuffer(body)) return body as Uint8Array<ArrayBuffer>;
  // The default counts chunks and not bytes, and would let a slow reader hold up a gigabyte.
  const strategy = new ByteLengthQueuingStrategy({ highWaterMark: body.readableHighWaterMark });
  return Readable.toWeb(body, { strategy }) as ReadableStream;
}
