import type { Socket } from "node:net";
import pg from "pg";

const READ_ONLY = "25006";

const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;

/**
 * A pool that gets over a failover, and never lends a connection with a transaction left open.
 *
 * A connection that is silent for `silenceMs` while it is lent is cut, which rolls its transaction
 * back. The driver's own `query_timeout` would only stop waiting, and leave the statement running.
 */
export function createPool(config: pg.PoolConfig, silenceMs: number): pg.Pool {
  const pool = new pg.Pool({ ...config, keepAlive: true });
  const idle = new Set<pg.PoolClient>();
  // They lead to the same server, and finding that out would cost a failed call for each.
  function dropIdle() {
    // An error takes a connection out of the pool at once. Its socket's closing would come too late.
    for (const client of idle) client.emit("error", new Error("The server has failed over"));
    idle.clear();
  }

  // A lost connection fails the statement that meets it, which is where it is reported.
  pool.on("error", () => {});
  pool.on("connect", (client) => {
    client.on("error", () => {});
    socketOf(client).on("timeout", () => {
      socketOf(client).destroy(new Error(`The database was silent for ${silenceMs} ms`));
      dropIdle();
    });
    // An old primary keeps its connections, while its name has moved on to the new one.
    client.connection.on("errorMessage", ({ code }: pg.DatabaseError) => {
      if (code !== READ_ONLY) return;
      socketOf(client).destroy();
      dropIdle();
    });
  });
  pool.on("acquire", (client) => {
    idle.delete(client);
    socketOf(client).setTimeout(silenceMs);
  });
  pool.on("release", (_error, client) => {
    const socket = socketOf(client).setTimeout(0);
    if (socket.destroyed || client.getTransactionStatus() !== "I") void client.end();
    else idle.add(client);
  });
  pool.on("remove", (client) => idle.delete(client));
  return pool;
}
