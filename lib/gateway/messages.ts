import type { IncomingHttpHeaders } from "node:http";
import type { Readable } from "node:stream";

/** A request as either entrance hands it to the pipeline. */
export interface Incoming {
  method: string;
  /** Path and query, exactly as the client sent them. */
  target: string;
  headers: IncomingHttpHeaders;
  body: Readable | null;
  /** The client no longer waits. An AbortSignal would say the same, at a cost to every call. */
  gone: boolean;
  onGone?: () => void;
  /** The client's address. */
  visitor?: () => string;
}

export type ReplyHeaders = Record<string, string | string[]>;

/** A body that has arrived whole is a buffer. Any other is a stream, which may fail. */
export type Body = Buffer | Readable;

export interface Reply {
  status: number;
  headers: ReplyHeaders;
  body: Body;
}

export type Handler = (request: Incoming) => Promise<Reply>;

export const NO_BODY = Buffer.alloc(0);

export const announcesBody = (headers: IncomingHttpHeaders): boolean =>
  headers["transfer-encoding"] !== undefined || Number(headers["content-length"]) > 0;

export function markGone(request: Incoming): void {
  request.gone = true;
  request.onGone?.();
}
