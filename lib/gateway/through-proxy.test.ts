import { once } from "node:events";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { expect, it, onTestFinished } from "vitest";
import { startSimulator } from "@/lib/simulator";
import { startProxy } from "@/lib/testing/forward-proxy";
import { install } from "@/lib/testing/install";
import { trustedCertificate } from "@/lib/testing/trusted-certificate";
import { MOST_CONNECTIONS } from "./slots";
import { createTransport } from "./transport";

const get = (transport, origin) =>
  transport.send({ origin, method: "GET", path: "/" }, {}, { release() {} });

/** A provider with TLS, under a name that only the proxy can resolve. */
async function tunnelled(
  answer = (_, response) => response.end("hello"),
  urlOf = ({ url }) => url,
) {
  const proxy = await startProxy();
  const { key, cert, distrust } = trustedCertificate("DNS:provider.test");
  const server = createServer({ key, cert }, answer);
  const sockets = [];
  server.on("secureConnection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const transport = createTransport(20_000, () => urlOf(proxy));
  onTestFinished(() => transport.close().then(() => server.close()));

  const host = `provider.test:${server.address().port}`;
  const call = () => get(transport, `https://${host}`);
  return { proxy, sockets, host, call, distrust };
}

it("keeps a tunnel open, and has another ready each time that it closes", async () => {
  const { proxy, sockets, host, call } = await tunnelled();
  await call();
  await new Promise(setImmediate);
  expect(String((await call()).body)).toBe("hello");
  expect(proxy.asked).toEqual([`CONNECT ${host}`]);

  for (const count of [2, 3]) {
    sockets.at(-1).end();
    await expect.poll(() => sockets.length, { timeout: 10_000 }).toBe(count);
    expect((await call()).status).toBe(200);
    expect(proxy.asked).toHaveLength(count);
  }
});

it("bounds the connections to the proxy", async () => {
  let connections = 0;
  const proxy = createPlainServer((_, response) => response.end());
  proxy.on("connection", () => (connections += 1));
  await once(proxy.listen(0, "127.0.0.1", 4_096), "listening");
  const transport = createTransport(20_000, () => `http://127.0.0.1:${proxy.address().port}`);
  onTestFinished(() => transport.close().then(() => proxy.close()));

  const call = () => get(transport, "http://provider.test");
  const answers = await Promise.all(Array.from({ length: MOST_CONNECTIONS + 20 }, call));
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  expect(connections).toBeLessThanOrEqual(MOST_CONNECTIONS);
});

it("knows a tunnel that went stale", async () => {
  let requests = 0;
  const { call } = await tunnelled(({ socket }, response) =>
    (requests += 1) === 1 ? response.end() : socket.destroy(),
  );
  await call();
  await new Promise(setImmediate);
  expect(await call()).toMatchObject({ cause: "stale_connection" });
});

it("sends nothing when the proxy refuses the login", async () => {
  const { call } = await tunnelled(undefined, ({ host }) => `http://${host}`);
  expect(await call()).toMatchObject({ cause: "unreachable", sent: false });
});

it("checks the provider's certificate inside the tunnel", async () => {
  const { call, distrust } = await tunnelled();
  distrust();
  expect(await call()).toMatchObject({ sent: false, errorCode: "DEPTH_ZERO_SELF_SIGNED_CERT" });
});

it("checks a key and counts calls when the proxy is the only way out", async () => {
  const [proxy, sim] = [await startProxy(), await startSimulator()];
  onTestFinished(() => sim.close());
  const DANADRESSE_API_URL = sim.url.replace("127.0.0.1", "provider.test");
  const forbrug = await install({ env: { DANADRESSE_API_URL, http_proxy: proxy.url } });
  const app = await forbrug.connect({ key: sim.addKey() });
  expect((await app.call()).status).toBe(200);
  expect(proxy.asked).toHaveLength(2);
  expect((await forbrug.usage()).total.calls).toBe(2);
});
