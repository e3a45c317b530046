import { expect, it } from "vitest";
import { parseOrigins } from "@/lib/core/input/origins";
import { issueToken, rotateToken } from "@/lib/services/keys/change-tokens";
import { replaceKey } from "@/lib/services/keys/replace-key";
import { alerting } from "@/lib/testing/alerts";
import { AppClient, AS_MCP, statuses } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { answerOnce } from "@/lib/testing/intercept";
import { race, RACE_TIMEOUT_MS } from "@/lib/testing/race";

it(
  "holds an integration to its monthly limit across replicas and keys, and no other",
  async () => {
    const forbrug = await alerting({ plan: "basis" });
    const { runtime, account, by, sim } = forbrug;
    const [job, checkout] = [await forbrug.connect({ name: "Import" }), await forbrug.connect()];
    await job.burst(9);
    await forbrug.configure(job, { monthlyLimit: 100 });
    await replaceKey(runtime, account, { integrationId: job.id, providerKey: sim.addKey() }, by());
    await Promise.all([answerOnce(sim, 503), job.call()]);
    await job.burst(69);
    expect(await forbrug.look()).toEqual(["limit.threshold"]);

    const burst = { nowMs: forbrug.clock.now(), token: job.token, calls: 50 };
    const [a, b] = await race(2, "burst", runtime.config, burst);
    const total = (status) => (a[status] ?? 0) + (b[status] ?? 0);
    expect([total(200), total(429)]).toEqual([20, 80]);
    expect((await checkout.call()).status).toBe(200);
    expect(await forbrug.look()).toContain("limit.reached");

    await forbrug.configure(job, { monthlyLimit: 101 });
    expect(statuses(await job.burst(2))).toEqual({ 200: 1, 429: 1 });
    forbrug.clock.set("2026-12-01T00:00:00Z");
    expect((await job.call()).status).toBe(200);
  },
  RACE_TIMEOUT_MS,
);

async function browser(env) {
  const forbrug = await install({ plan: "basis", env });
  const { id } = await forbrug.connect();
  const ref = { accountId: forbrug.account.id, integrationId: id };
  const issued = await issueToken(forbrug.runtime, ref, forbrug.by(), [
    "Shop.example/checkout, www.shop.example",
  ]);
  const { token } = await rotateToken(
    forbrug.runtime,
    { ...ref, tokenId: issued.id },
    false,
    forbrug.by(),
  );
  const app = new AppClient(() => forbrug.url, token);
  const call = (headers, path) =>
    app.call(path, { headers: { origin: "https://shop.example", ...headers } });
  return { forbrug, call };
}

it("locks a browser token to its sites and to look-ups, at the API's price", async () => {
  const { forbrug, call } = await browser();
  for (const origin of [
    "https://shop.example.evil.example",
    "http://shop.example",
    "null",
    undefined,
  ]) {
    expect((await call({ origin })).json.code).toBe("browser_origin");
  }
  expect((await call({ origin: undefined, referer: "https://www.shop.example/cart" })).status).toBe(
    200,
  );
  expect((await call({}, "/replikering/udtraek")).json.code).toBe("browser_scope");
  expect((await call(AS_MCP.headers)).headers["x-ratelimit-limit"]).toBe("60000");
  expect((await forbrug.status()).buckets).toMatchObject([{ channel: "api", used: 3 }]);
});

it("tells visitors apart by what a trusted proxy saw, and not by what they claim", async () => {
  const { forbrug, call } = await browser({ TRUSTED_PROXIES: "127.0.0.1" });
  const from = (chain) => call({ "x-forwarded-for": chain });
  for (let host = 1; host <= 120; host += 1) await from(`192.0.2.${host}, 2001:db8::${host}`);
  expect((await from("2001:db8::ffff")).json.code).toBe("rate_limit_per_visitor");
  expect((await from("2001:db8:0:1::1")).status).toBe(200);
  forbrug.clock.advance(60_000);
  expect((await from("2001:db8::ffff")).status).toBe(200);
});

it.each(["*.shop.example", "shop", "ftp://shop.example", "me@shop.example"])(
  "names %s as no site",
  (typed) => expect(parseOrigins(`shop.example ${typed}`)).toEqual({ unreadable: typed }),
);
