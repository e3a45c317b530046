import { once } from "node:events";
import { createServer, get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { readConfig } from "@/lib/config";
import { clientAddress } from "./client-address";

async function seen(env, forwardedFor) {
  const addressOf = clientAddress(readConfig(env).trustedProxies);
  const server = createServer((request, response) => response.end(addressOf(request)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const headers = { "x-forwarded-for": forwardedFor };
  const [reply] = await once(
    get(`http://127.0.0.1:${server.address().port}`, { headers }),
    "response",
  );
  return text(reply);
}

it.each([
  ["198.51.100.7:50007", "198.51.100.7"],
  ["[2001:db8::7]:50007", "2001:db8::7"],
  ['"[2001:db8::7]"', "2001:db8::7"],
  ["2001:db8::7", "2001:db8::7"],
  ["2001:db8::7:50007", "2001:db8::7"],
  ["::ffff:198.51.100.7", "198.51.100.7"],
  ["[::FFFF:198.51.100.7]:50007", "198.51.100.7"],
  ["192.0.2.1, 198.51.100.7:50007,10.0.0.2:443, ::ffff:10.0.0.3,", "198.51.100.7"],
  [["192.0.2.1", "198.51.100.7", "10.0.0.2"], "198.51.100.7"],
  ["unknown, 198.51.100.7", "198.51.100.7"],
  ["192.0.2.1, unknown, 10.0.0.2", "10.0.0.2"],
  ["unix:", "127.0.0.1"],
  ["", "127.0.0.1"],
])("reads %j from trusted proxies as %s", async (header, address) =>
  expect(await seen({ TRUSTED_PROXIES: "127.0.0.1, 10.0.0.0/8" }, header)).toBe(address),
);

const HTTPS = "https://shop.example";

it.each([
  [{ GATEWAY_URL: HTTPS }, true],
  [{ PUBLIC_URL: HTTPS, HOST: "localhost" }, true],
  [{ GATEWAY_URL: HTTPS, GATEWAY_PORT: "off", GATEWAY_HOST: "0.0.0.0" }, true],
  [{}, false],
  [{ GATEWAY_URL: "http://shop.example" }, false],
  [{ GATEWAY_URL: HTTPS, GATEWAY_HOST: "0.0.0.0" }, false],
  [{ GATEWAY_URL: HTTPS, TRUSTED_PROXIES: "10.0.0.2" }, false],
])("with %o, a proxy on loopback is trusted: %s", async (env, isTrusted) =>
  expect(await seen(env, "198.51.100.7")).toBe(isTrusted ? "198.51.100.7" : "127.0.0.1"),
);
