import { Readable } from "node:stream";
import type { Dispatcher } from "undici";
import type { HeaderMap } from "@/lib/core/provider/reading";
import type { Body } from "./messages";
import type { Slots } from "./slots";
import { endOfTurn } from "./turn";

export interface Dispatch extends Dispatcher.DispatchOptions {
  reused?: boolean;
}

export interface Outgoing extends Dispatch {
  origin: string;
}

export interface Answer {
  status: number;
  headers: HeaderMap;
  body: Body;
}

/** No reply came. */
export interface Failure {
  cause: "unreachable" | "timeout" | "stale_connection" | "broken" | "too_large" | "abandoned";
  /** False only if the request provably never left. */
  sent: boolean;
  /** Such as ENOTFOUND. */
  errorCode?: string;
}

/** An error's body is held back up to this size, so that its code can be read. */
export const ERROR_BODY_BYTES = 64 * 1024;

const ABANDONED = new Error("The client went away");
const CLOSED_BY_PEER = new Set(["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"]);

/**
 * One request to the provider. Most replies arrive whole with their headers and are handed on as a
 * buffer. The rest become a stream, which pauses the connection when its reader is slow.
 */
export class Attempt implements Dispatcher.DispatchHandler {
  #controller?: Dispatcher.DispatchController;
  #abandoned = false;
  #heard = false;
  #head?: Omit<Answer, "body">;
  #chunks: Buffer[] = [];
  #heldBytes = 0;
  #stream?: Readable;
  #ended = false;

  constructor(
    private readonly outgoing: Outgoing,
    private readonly slots: Slots,
    private readonly resolve: (result: Answer | Failure) => void,
  ) {}

  abandon(): void {
    this.#abandoned = true;
    if (!this.#controller) this.resolve({ cause: "abandoned", sent: false });
    else if (!this.#ended && !this.#stream) this.#controller.abort(ABANDONED);
  }

  /** Called on an open connection, just before the first byte is written. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    if (this.#abandoned) controller.abort(ABANDONED);
    else this.#controller = controller;
  }

  onResponseStarted(): void {
    this.#heard = true;
  }

  onResponseStart(_: unknown, status: number, headers: HeaderMap): void {
    if (status < 200) return;
    this.#heard = true;
    this.#head = { status, headers };
    if (status < 400) void endOfTurn().then(() => this.#handOn());
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    if (!this.#stream) {
      this.#chunks.push(chunk);
      if ((this.#heldBytes += chunk.length) > ERROR_BODY_BYTES) this.#startStream();
    } else if (!this.#stream.push(chunk)) controller.pause();
  }

  onResponseEnd(): void {
    this.#end();
    if (this.#stream) this.#stream.push(null);
    else if (this.#head && this.#head.status >= 400) this.#handOn();
  }

  onResponseError(_: unknown, error: Error & { code?: string }): void {
    this.#startStream();
    this.#end();
    if (this.#stream) this.#stream.destroy(error);
    else
      this.resolve({
        cause: this.#causeOf(error.code),
        sent: this.#controller !== undefined,
        errorCode: error.code,
      });
  }

  #end(): void {
    if (!this.#ended) this.slots.release();
    this.#ended = true;
  }

  #handOn(): void {
    if (!this.#ended) return this.#startStream();
    if (this.#stream || !this.#head) return;
    const [only] = this.#chunks;
    const body = only?.length === this.#heldBytes ? only : Buffer.concat(this.#chunks);
    this.resolve({ status: this.#head.status, headers: this.#head.headers, body });
  }

  #startStream(): void {
    if (this.#ended || this.#stream || !this.#head) return;
    const stream = new Readable({
      read: () => this.#controller?.resume(),
      destroy: (error, done) => {
        if (!this.#ended) this.#controller?.abort(error ?? ABANDONED);
        done(error);
      },
    });
    // It may fail before it has a reader, who will then find it failed.
    stream.on("error", () => {});
    this.#stream = stream;
    for (const chunk of this.#chunks.splice(0)) stream.push(chunk);
    this.resolve({ ...this.#head, body: stream });
  }

  #causeOf(code: string | undefined): Failure["cause"] {
    if (this.#abandoned) return "abandoned";
    if (code === "UPLOAD_TOO_LARGE") return "too_large";
    if (!this.#controller) return "unreachable";
    if (code === "UND_ERR_HEADERS_TIMEOUT") return "timeout";
    const stale = this.outgoing.reused && !this.#heard && CLOSED_BY_PEER.has(code ?? "");
    return stale ? "stale_connection" : "broken";
  }
}
