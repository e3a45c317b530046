import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** Stands for a managed database's host name, which a failover points at another server. */
export async function startRelay(databaseUrl: string) {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (near) => {
    if (!relay.port) return near.destroy();
    const far = connect({ port: relay.port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from.on("error", () => to.destroy()));
      from.pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    sockets.forEach((socket) => socket.destroy());
  });

  const { port } = server.address() as AddressInfo;
  const relay = {
    url: Object.assign(new URL(databaseUrl), { port }).href,
    /** Where new connections go. With 0 they are hung up on. */
    port: Number(new URL(databaseUrl).port),
    /** The connections that are open stay open, and carry nothing more. */
    goSilent: () => sockets.forEach((socket) => socket.unpipe().pause()),
  };
  return relay;
}
