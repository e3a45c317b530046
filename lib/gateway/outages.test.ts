import { once } from "node:events";
import { createServer } from "node:https";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import { revokeToken } from "@/lib/services/keys/change-tokens";
import { listIntegrations } from "@/lib/services/keys/list-integrations";
import { getSavings } from "@/lib/services/usage/get-savings";
import { statuses } from "@/lib/testing/app-client";
import { loopbackCertificate } from "@/lib/testing/certificate";
import { install } from "@/lib/testing/install";
import { answerOnce, holdNext } from "@/lib/testing/intercept";

const HOUR_MS = 60 * MINUTE_MS;
const POSTCODE = "/postnumre/8000";

async function shop(env) {
  const forbrug = await install({ plan: "basis", env });
  const app = await forbrug.connect();
  const provider = { received: 0, fails: () => false, hangs: false };
  forbrug.sim.intercept = (request, response) => {
    provider.received += 1;
    if (provider.hangs) return true;
    return (
      provider.fails(request) &&
      Boolean(response.writeHead(503, { "content-type": "text/html" }).end("<h1>Down</h1>"))
    );
  };
  return { forbrug, app, provider, clock: forbrug.clock, sim: forbrug.sim };
}

describe("an expired reply", () => {
  it.each([
    [POSTCODE, 6 * HOUR_MS, DAY_MS],
    ["/autocomplete?q=vej", MINUTE_MS, HOUR_MS],
  ])("for %s stands in for a provider that fails, for a while", async (path, lifeMs, staleMs) => {
    const { forbrug, app, provider, clock } = await shop();
    const { text } = await app.call(path);
    provider.fails = () => true;

    clock.advance(lifeMs + 1_000);
    expect(await app.call(path)).toMatchObject({
      status: 200,
      text,
      headers: { "cache-status": "Forbrug; fwd=stale; ttl=-1" },
    });
    expect((await app.call(path, { headers: { "cache-control": "no-cache" } })).status).toBe(503);
    clock.advance(staleMs - 2_000);
    expect((await app.call(path)).status).toBe(200);
    clock.advance(2_000);
    expect(await app.call(path)).toMatchObject({
      status: 503,
      json: { code: "provider_error" },
      headers: { "access-control-allow-origin": "*" },
    });

    expect((await forbrug.usage()).total).toEqual({ calls: 2, errors: 2, refused: 0 });
    expect((await getSavings(forbrug.runtime, forbrug.account.id)).rescued).toBe(2);
  });

  it.each(["must-revalidate", "proxy-revalidate", "stale-if-error=0"])(
    "is never used against %s",
    async (rule) => {
      const { app, clock, sim } = await shop();
      await Promise.all([
        answerOnce(sim, 200, { "cache-control": `max-age=1, ${rule}` }, "{}"),
        app.call(POSTCODE),
      ]);
      clock.advance(2_000);
      void answerOnce(sim, 503);
      expect((await app.call(POSTCODE)).status).toBe(503);
    },
  );

  it("is served while the provider is slow, whose answer is then kept", async () => {
    const { app, clock, sim } = await shop();
    await app.call(POSTCODE);
    clock.advance(7 * HOUR_MS);
    const held = holdNext(sim);
    expect((await app.call(POSTCODE)).headers["cache-status"]).toMatch(/stale/);
    (await held).end('"new"');
    expect((await app.call(POSTCODE)).text).toBe('"new"');
  });

  it("does not hide an answer that is no failure", async () => {
    const { app, clock, sim } = await shop();
    await app.call(POSTCODE);
    clock.advance(7 * HOUR_MS);
    void answerOnce(sim, 404);
    expect((await app.call(POSTCODE)).status).toBe(404);
  });
});

describe("a provider that is down", () => {
  it("gets one call a second after five failures, and service returns with it", async () => {
    const { forbrug, app, provider, clock } = await shop();
    provider.fails = () => true;
    const answers = await app.burst(20, 1);
    expect(provider.received).toBe(5);
    expect(answers.at(-1)).toMatchObject({
      status: 503,
      json: { code: "provider_down" },
      headers: { "retry-after": "1", "access-control-allow-origin": "*" },
    });

    for (let tenth = 0; tenth < 50; tenth += 1) {
      clock.advance(100);
      await app.call();
    }
    expect(provider.received).toBe(10);

    provider.fails = () => false;
    clock.advance(1_000);
    expect(statuses(await app.burst(5, 1))).toEqual({ 200: 5 });
    expect((await forbrug.usage()).total).toEqual({ calls: 6, errors: 70, refused: 0 });
  });

  it("makes callers who share a call wait for one timeout, and the next not at all", async () => {
    const { forbrug, app, provider } = await shop({ PROVIDER_TIMEOUT_SECONDS: "1" });
    provider.hangs = true;
    const shared = Promise.all(Array.from({ length: 10 }, () => app.call(POSTCODE)));
    expect(statuses((await Promise.all([shared, app.burst(5)])).flat())).toEqual({ 504: 15 });
    expect(statuses([...(await app.burst(20)), await app.call(POSTCODE)])).toEqual({ 503: 21 });
    expect(provider.received).toBe(6);
    expect((await forbrug.usage()).total.calls).toBe(7);
  });

  it("for one endpoint, or for one app's requests, still gets the others", async () => {
    const { forbrug, app, provider } = await shop();
    const other = await forbrug.connect({ name: "Other" });
    provider.fails = ({ url, headers }) =>
      url.startsWith("/autocomplete") && headers["x-api-key"] === app.key;
    await app.burst(20, 1);
    expect([(await other.call()).status, (await app.call(POSTCODE)).status]).toEqual([200, 200]);
    expect((await app.call()).json.code).toBe("provider_down");
  });
});

describe("a batch job", () => {
  async function waitingOutAnOutage() {
    const parts = await shop();
    const { forbrug, app, provider } = parts;
    await forbrug.configure(app, { batch: true });
    provider.fails = () => true;
    const job = app.burst(10, 10);
    await expect.poll(() => forbrug.runtime.gateway.pacer.waiting).toBe(10);
    const ticks = setInterval(() => forbrug.clock.advance(1_000), 60);
    onTestFinished(() => clearInterval(ticks));
    return { ...parts, job };
  }

  it("waits out an outage", async () => {
    const { provider, job } = await waitingOutAnOutage();
    await expect.poll(() => provider.received, { timeout: 20_000 }).toBeGreaterThan(55);
    provider.fails = () => false;
    expect(statuses(await job)).toEqual({ 200: 10 });
  });

  it("sends nothing more once its token is revoked", async () => {
    const { forbrug, app, provider, job } = await waitingOutAnOutage();
    const accountId = forbrug.account.id;
    const [{ tokens }] = await listIntegrations(forbrug.runtime, accountId);
    await revokeToken(
      forbrug.runtime,
      { accountId, integrationId: app.id, tokenId: tokens[0].id },
      forbrug.by(),
    );
    provider.fails = () => false;
    expect(statuses(await job)).toEqual({ 401: 10 });
    expect(forbrug.sim.used(app.key)).toBe(1);
  });
});

it("names a certificate that is not trusted", async () => {
  const { forbrug, app } = await shop();
  const { port } = new URL(forbrug.sim.url);
  const untrusted = createServer(loopbackCertificate(forbrug.runtime.config.dataDir));
  await forbrug.sim.close();
  await once(untrusted.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => untrusted.close());
  forbrug.runtime.config.providerUrl = `https://127.0.0.1:${port}`;

  const { json } = await app.call(undefined, { headers: { "accept-language": "en" } });
  expect(json).toMatchObject({
    code: "provider_unreachable",
    title: expect.stringContaining("certificate"),
  });
  expect((await forbrug.usage()).errorCodes).toMatchObject([{ code: "provider_certificate" }]);
});
