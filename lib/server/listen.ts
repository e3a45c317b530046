import { once } from "node:events";
import { createServer, STATUS_CODES, type RequestListener, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { StartError } from "@/lib/start-error";
import { errorReply, type OwnError } from "@/lib/gateway/own-replies";

export interface Address {
  host: string;
  port: number;
}

export interface Listener {
  server: Server;
  /** Takes no more connections, lets requests finish for a while, and then cuts the rest. */
  close(patienceMs: number): Promise<void>;
}

const LIMITS = {
  headersTimeout: 20_000,
  requestTimeout: 600_000,
  connectionsCheckingInterval: 2_000,
  // Longer than a load balancer's usual 60 s, so that it is never we who close as it sends.
  keepAliveTimeout: 75_000,
};

/** Frees a connection whose client has stopped reading. It outlasts any wait for the provider. */
const STALLED_MS = 360_000;

/** Past the default of 511, a burst makes every new client wait seconds to connect. */
const BACKLOG = 4_096;

const PARSE_ERRORS: Record<string, OwnError> = {
  HPE_HEADER_OVERFLOW: "headers_too_large",
  ERR_HTTP_REQUEST_TIMEOUT: "request_timeout",
};

/** `prefix` names the settings behind the address, for the message when it cannot be used. */
export async function listen(
  handler: RequestListener,
  { host, port }: Address,
  prefix: "" | "GATEWAY_" = "",
): Promise<Listener> {
  const server = createServer(LIMITS, handler).setTimeout(STALLED_MS);
  server.on("clientError", refuseUnparsed);
  try {
    await once(server.listen(port, host, BACKLOG), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" || code === "EACCES") {
      const state = code === "EACCES" ? "needs more privileges" : "is in use";
      throw new StartError(`Port ${port} on ${host} ${state}. Set ${prefix}PORT to another.`);
    }
    throw new StartError(`${prefix}HOST is ${host}, where this machine cannot listen (${code}).`);
  }

  async function close(patienceMs: number) {
    const sweep = setInterval(() => server.closeIdleConnections(), 20);
    const deadline = setTimeout(() => server.closeAllConnections(), patienceMs);
    server.prependListener("request", (_, response) => response.setHeader("connection", "close"));
    await once(server.close(), "close");
    clearInterval(sweep);
    clearTimeout(deadline);
  }
  return { server, close };
}

/** Node's own answer to a request that it cannot parse has no body, and clients expect JSON. */
function refuseUnparsed(error: NodeJS.ErrnoException, socket: Duplex): void {
  const { _httpMessage: current } = socket as Socket & { _httpMessage?: { headersSent: boolean } };
  if (!socket.writable || current?.headersSent) return void socket.destroy();

  const code = PARSE_ERRORS[error.code ?? ""] ?? "bad_request";
  const title = error.code === "HPE_INVALID_URL" ? "unescaped_url" : code;
  const { status, headers, body } = errorReply({ target: "/", headers: {} }, code, title);
  const fields = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${fields.join("")}`);
  socket.write("connection: close\r\n\r\n");
  socket.end(body, () => socket.destroy());
}
