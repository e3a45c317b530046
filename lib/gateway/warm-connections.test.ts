import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { createTransport } from "./transport";

/** A provider that names no keep-alive time, as most servers on the internet do not. */
async function provider() {
  const sockets = [];
  let requests = 0;
  const server = createServer({ keepAliveTimeout: 0 }, (_, response) =>
    response.end(String((requests += 1))),
  );
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const transport = createTransport(5_000);
  onTestFinished(() => transport.close().then(() => server.close()));

  async function call() {
    const slots = transport.slotsOf("app");
    slots.take();
    const outgoing = {
      origin: `http://127.0.0.1:${server.address().port}`,
      method: "GET",
      path: "/",
    };
    return String((await transport.send(outgoing, {}, slots)).body);
  }
  return { sockets, call };
}

it("makes calls that are six seconds apart on one connection", async () => {
  const { sockets, call } = await provider();
  await call();
  await sleep(6_000);
  await call();
  expect(sockets).toHaveLength(1);
});

it("has a new connection ready, without a call, each time that the provider closes one", async () => {
  const { sockets, call } = await provider();
  await call();
  sockets[0].end();
  await expect.poll(() => sockets.length).toBe(2);
  sockets[1].end("HTTP/1.1 408 Request Timeout\r\n\r\n");
  await expect.poll(() => sockets.length, { timeout: 10_000 }).toBe(3);

  expect(await call()).toBe("2");
  expect(sockets).toHaveLength(3);
});
