import { once } from "node:events";
import { createServer, request as send, type IncomingMessage } from "node:http";
import { connect, type AddressInfo, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** An HTTP proxy that wants a login, and finds every host on loopback, at the port that is asked for. */
export async function startProxy() {
  const asked: string[] = [];
  const tunnels: Socket[] = [];
  function admits({ method, url, headers }: IncomingMessage) {
    asked.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa("shop:se/cret")}`;
  }

  const server = createServer((request, response) => {
    if (!admits(request)) return void response.writeHead(407).end();
    const { port, pathname, search } = new URL(request.url ?? "");
    const { method, headers } = request;
    const target = { host: "127.0.0.1", port, path: pathname + search, method, headers };
    const onward = send(target, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    pipeline(request, onward, (error) => error && response.destroy());
  });
  server.on("connect", (request, socket: Socket) => {
    tunnels.push(socket.on("error", () => {}));
    if (!admits(request)) return void socket.end("HTTP/1.1 407 Who are you\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(Number(request.url?.split(":").pop()), "127.0.0.1");
    pipeline(socket, onward, socket, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const tunnel of tunnels) tunnel.destroy();
    server.close().closeAllConnections();
  });

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: `http://shop:se%2Fcret@${host}`, host, asked, tunnels };
}
