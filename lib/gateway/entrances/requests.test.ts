import { randomBytes } from "node:crypto";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, it } from "vitest";
import { ENDPOINTS } from "@/lib/core/provider/endpoints";
import { AS_MCP } from "@/lib/testing/app-client";
import { describeEntrances } from "@/lib/testing/entrances";
import { answerOnce, holdNext } from "@/lib/testing/intercept";

const NO_TOKEN = { headers: { "x-api-key": undefined } };

describeEntrances({ MAX_UPLOAD_MB: "1" }, (proxy) => {
  /** What the provider receives when an app makes this call. */
  async function received(path, options) {
    const request = answerOnce(proxy.sim, 200);
    expect((await proxy.app.call(path, options)).status).toBe(200);
    return request;
  }

  it("forwards every data path", async () => {
    for (const endpoint of ENDPOINTS) {
      expect((await received(`/${endpoint}/x`)).url).toBe(`/${endpoint}/x`);
    }
    // The key check is a call, and /api/v1/stats without usage headers is none.
    expect((await proxy.account.usage()).total.calls).toBe(ENDPOINTS.length);
  });

  it.each([
    "/adresser?q=a%20b+c&fuzzy&d%C3%B8r=tv&postnr=8000|8200&polygon=[[1,2]]&x=%zz&&",
    "/postnumre/",
    "/vejnavne/Chr.%20X%27s%20All%C3%A9",
  ])("forwards %s byte for byte", async (target) => {
    expect((await received(target)).url).toBe(target);
  });

  it("takes the token from the query, and removes it", async () => {
    const { token } = proxy.app;
    const request = await received(`/adresser?q=a%20b&api_key=${token}&fuzzy`, NO_TOKEN);
    expect(request.url).toBe("/adresser?q=a%20b&fuzzy");
    expect(JSON.stringify(request.headers)).not.toContain(token);
  });

  it("shows the provider one steady device, and nothing about the caller", async () => {
    const telling = [
      "authorization",
      "cookie",
      "origin",
      "referer",
      "forwarded",
      "x-device-id",
      "x-forwarded-for",
      "x-forwarded-host",
      "x-real-ip",
      "user-agent",
      "via",
    ];
    const first = await received("/adresser", {
      headers: {
        ...Object.fromEntries(telling.map((name) => [name, "caller"])),
        "accept-language": "en",
      },
    });
    const second = await received("/adresser", AS_MCP);

    expect(first.headers).toEqual({
      host: new URL(proxy.sim.url).host,
      connection: "keep-alive",
      "x-api-key": proxy.key,
      "x-device-id": expect.stringMatching(/^[\da-f]{64}$/),
      "user-agent": "forbrug",
      "accept-encoding": "identity",
      "accept-language": "en",
      via: "1.1 forbrug",
    });
    expect(second.headers).toMatchObject({
      "x-device-id": first.headers["x-device-id"],
      ...AS_MCP.headers,
    });
  });

  it.each([
    "/api/v1/keys",
    "/api/v1/billing/portal",
    "/adresser/../api/v1/keys",
    "/adresser/%2e%2e/api/v1/keys",
    "/adresser/.%2E/api/v1/keys",
    "/adresser/%252e%252e/api/v1/keys",
    "/adresser/..%2fapi/v1/keys",
    "/adresser/x%5c..%5c..%5capi/v1/keys",
    "/api/v1/stats/..;/keys",
    "/adresserx",
  ])("answers %s with its own 404", async (path) => {
    let forwarded = 0;
    proxy.sim.onRequest = () => (forwarded += 1);

    const answer = await proxy.app.call(path);

    expect(answer.status).toBe(404);
    expect((answer.json.error ?? answer.json).code).toBe("route_not_found");
    expect(forwarded).toBe(0);
  });

  it("answers a preflight without a token, and counts nothing", async () => {
    const headers = {
      ...NO_TOKEN.headers,
      origin: "https://shop.example",
      "access-control-request-method": "GET",
      "access-control-request-headers": "x-api-key",
    };
    expect(await proxy.app.call("/autocomplete", { method: "OPTIONS", headers })).toMatchObject({
      status: 204,
      headers: { "access-control-allow-origin": "*", "access-control-allow-headers": "x-api-key" },
    });
    expect((await proxy.account.usage()).total).toEqual({ calls: 1, errors: 0, refused: 0 });
  });

  it("sends its own 401, 429 and 502 as JSON that a page may read", async () => {
    const answers = [
      await proxy.app.call(undefined, NO_TOKEN),
      await proxy.app.call(undefined, { headers: { "x-api-key": proxy.key } }),
    ];
    void holdNext(proxy.sim).then((response) => response.socket.end("nonsense\r\n\r\n"));
    answers.push(await proxy.app.call());
    proxy.sim.setUsed(proxy.key, 2_500_000);
    await proxy.app.call();
    await proxy.account.setBudget({ mode: "stop_at_quota" });
    answers.push(await proxy.app.call());

    expect(answers.map(({ status, json }) => [status, json.code])).toEqual([
      [401, "missing_api_key"],
      [401, "invalid_api_key"],
      [502, "broken_reply"],
      [429, "quota_exceeded"],
    ]);
    for (const { headers } of answers) {
      expect(headers["access-control-allow-origin"]).toBe("*");
      expect(headers["access-control-expose-headers"]).toMatch(
        /X-RateLimit-Remaining.*Retry-After/,
      );
    }
  });

  it("forwards JSON by POST", async () => {
    const body = JSON.stringify({ betegnelse: "Søndergade 1, 8000 Aarhus C" });
    const options = { method: "POST", body, headers: { "content-type": "application/json" } };
    expect((await proxy.app.call("/api/v1/datavask", options)).status).toBe(200);
  });

  it("streams an upload: the provider has its start before the client has sent the rest", async () => {
    const [start, rest] = [randomBytes(1_000), randomBytes(500_000)];
    const body = new PassThrough();
    body.write(start);
    const held = holdNext(proxy.sim);
    const answer = proxy.app.call("/api/v1/bulk/cleanse", { method: "POST", body });

    const response = await held;
    body.end(rest);
    expect((await buffer(response.req)).equals(Buffer.concat([start, rest]))).toBe(true);
    response.end();
    expect((await answer).status).toBe(200);
  });

  it("refuses an upload over the limit, and uncounted if it declares its size", async () => {
    const upload = (body) => proxy.app.call("/api/v1/bulk/cleanse", { method: "POST", body });
    proxy.sim.intercept = (request) => Boolean(request.resume());

    expect((await upload(Buffer.alloc(1_000_001))).json.error.code).toBe("upload_too_large");
    await expect
      .poll(async () => (await proxy.account.usage()).total)
      .toEqual({ calls: 1, errors: 1, refused: 0 });

    expect((await upload(Readable.from(Array(30).fill(Buffer.alloc(50_000))))).status).toBe(413);
  });

  it("answers oversized headers in JSON", async () => {
    const answer = await proxy.app.call(`/adresser?q=${"a".repeat(20_000)}`);
    expect(answer).toMatchObject({ status: 431, json: { code: "headers_too_large" } });
  });
});
