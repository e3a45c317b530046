import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { pipeline } from "node:stream";
import { announcesBody, markGone, type Handler, type Incoming, type Reply } from "../messages";

/** The gateway port: the pipeline straight on `node:http`. */
export function nodeEntrance(
  handle: Handler,
  onFault: (error: unknown) => void,
  addressOf: (message: IncomingMessage) => string,
): RequestListener {
  async function answer(request: Incoming, message: IncomingMessage, response: ServerResponse) {
    try {
      send(await handle(request), message, response);
    } catch (error) {
      onFault(error);
      response.destroy();
    }
  }

  return (message, response) => {
    const { method = "GET", url: target = "/", headers } = message;
    const body = announcesBody(headers) ? message : null;
    const visitor = () => addressOf(message);
    const request: Incoming = {
      method,
      target,
      headers,
      body,
      gone: false,
      onGone: undefined,
      visitor,
    };
    response.on("close", () => response.writableFinished || markGone(request));
    if (!response.socket) closeWithSocket(message, response);

    void answer(request, message, response);
  };
}

/** Node.js never closes a pipelined reply that waits its turn, so it would hold its slot for good. */
function closeWithSocket({ socket }: IncomingMessage, response: ServerResponse): void {
  const close = () => response.destroy().emit("close");
  socket.setMaxListeners(0).once("close", close);
  response.once("socket", () => socket.off("close", close));
}

function send(reply: Reply, message: IncomingMessage, response: ServerResponse): void {
  const { status, headers, body } = reply;
  response.writeHead(status, headers);
  if (Buffer.isBuffer(body)) return void response.end(body);
  if (response.destroyed) return void body.destroy();

  // HTTP/1.0 ends a body by closing, so there only a reset tells a broken reply from a whole one.
  if (message.httpVersionMinor === 0) body.once("error", () => message.socket.resetAndDestroy());
  response.flushHeaders();
  pipeline(body, response, () => {});
}
