import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { describeEntrances } from "@/lib/testing/entrances";
import { answerOnce, holdNext } from "@/lib/testing/intercept";

describeEntrances({ PROVIDER_TIMEOUT_SECONDS: "2" }, (proxy) => {
  const total = async () => (await proxy.account.usage()).total;

  /** Starts a reply at the provider, and resolves once its first line has reached the client. */
  async function startStream(headers = {}) {
    const held = holdNext(proxy.sim);
    const opened = proxy.app.open("/replikering/udtraek");
    const upstream = await held;
    upstream
      .writeHead(200, { "content-type": "application/x-ndjson", ...headers })
      .write("first\n");
    const { body } = await opened;
    const lines = body[Symbol.asyncIterator]();
    expect(String((await lines.next()).value)).toBe("first\n");
    return { upstream, body, lines };
  }

  it.each(["gzip", undefined])(
    "delivers gzipped JSON whole (Accept-Encoding: %s)",
    async (accept) => {
      const json = JSON.stringify(
        Array.from({ length: 2_000 }, (_, nr) => ({ nr, navn: "Ærøskøbing" })),
      );
      const gzipped = gzipSync(json);
      const headers = {
        "content-type": "application/json",
        "content-encoding": "gzip",
        "content-length": gzipped.length,
      };
      void answerOnce(proxy.sim, 200, headers, gzipped);

      const answer = await proxy.app.call(undefined, { headers: { "accept-encoding": accept } });

      expect(answer.headers["content-encoding"]).toBe(accept);
      expect(String(accept ? gunzipSync(answer.bytes) : answer.bytes)).toBe(json);
      expect(Number(answer.headers["content-length"] ?? answer.bytes.length)).toBe(
        answer.bytes.length,
      );
    },
  );

  it("passes a line on while the provider still holds back the next, as one call", async () => {
    const { upstream, lines } = await startStream();
    upstream.end("second\n");

    expect(String((await lines.next()).value)).toBe("second\n");
    expect((await lines.next()).done).toBe(true);
    await expect.poll(total).toEqual({ calls: 2, errors: 0, refused: 0 });
  });

  it("makes the provider wait for a client that does not read", async () => {
    const { upstream, body } = await startStream();
    const chunk = Buffer.alloc(65_536);
    const drains = () => Promise.race([once(upstream, "drain"), sleep(500, false)]);

    let sentBytes = 0;
    while (sentBytes < 1e9 && (upstream.write(chunk) || (await drains())))
      sentBytes += chunk.length;

    expect(sentBytes).toBeLessThan(64e6);
    body.destroy();
    await once(upstream, "close");
    await expect.poll(total).toEqual({ calls: 2, errors: 0, refused: 0 });
  });

  it.each([{}, { "content-length": 100 }])(
    "breaks a reply that the provider breaks off (%o)",
    async (headers) => {
      const { upstream, lines } = await startStream(headers);
      upstream.destroy();

      await expect(lines.next()).rejects.toThrow();
      await expect.poll(total).toEqual({ calls: 2, errors: 1, refused: 0 });
    },
  );

  it("does not follow a redirect, and points it back at Forbrug", async () => {
    void answerOnce(proxy.sim, 302, { location: `${proxy.sim.url}/adresser/1?struktur=mini` });
    const { status, headers } = await proxy.app.call();

    expect(status).toBe(302);
    expect(new URL(headers.location, proxy.url).href).toBe(`${proxy.url}/adresser/1?struktur=mini`);
    expect(proxy.sim.used(proxy.key)).toBe(1);
  });

  it("lets no reply run script or set a cookie, and drops headers meant for one hop", async () => {
    const headers = {
      "content-type": "text/html",
      "set-cookie": "a=b",
      "content-security-policy": "script-src *",
      connection: "x-hop",
      "x-hop": "1",
      "x-danadresse-key-status": "leaked",
    };
    void answerOnce(proxy.sim, 200, headers, "<script>alert(1)</script>");
    const answer = await proxy.app.call();

    expect(answer.headers["content-security-policy"]).toBe("sandbox; default-src 'none'");
    expect(answer.headers["x-danadresse-key-status"]).toBe("leaked");
    expect(answer.headers).not.toHaveProperty("set-cookie");
    expect(answer.headers).not.toHaveProperty("x-hop");
  });

  it.each([
    ["HEAD", 200],
    ["GET", 204],
    ["GET", 304],
  ])("passes on a reply without a body (%s, %i)", async (method, status) => {
    void answerOnce(proxy.sim, status, { etag: '"1"' });
    expect(await proxy.app.call(undefined, { method })).toMatchObject({
      status,
      text: "",
      headers: { etag: '"1"' },
    });
  });

  it("answers 504 when the provider never does, as an error and a call", async () => {
    void holdNext(proxy.sim);
    expect(await proxy.app.call()).toMatchObject({
      status: 504,
      json: { code: "provider_timeout" },
    });
    await expect.poll(total).toEqual({ calls: 2, errors: 1, refused: 0 });
  });

  it("answers 502 when the provider refuses connections, as an error and not a call", async () => {
    await proxy.sim.close();
    await proxy.account.usage();
    const answer = await proxy.app.call();
    await proxy.sim.listen(Number(new URL(proxy.sim.url).port));

    expect(answer).toMatchObject({ status: 502, json: { code: "provider_unreachable" } });
    await expect.poll(total).toEqual({ calls: 1, errors: 1, refused: 0 });
  });

  it("keeps counting a call whose client gave up after it was sent", async () => {
    const held = holdNext(proxy.sim);
    const giveUp = new AbortController();
    const call = proxy.app.call(undefined, { signal: giveUp.signal });
    const closed = once(await held, "close");
    giveUp.abort();

    await expect(call).rejects.toThrow();
    await closed;
    await expect.poll(total).toEqual({ calls: 2, errors: 0, refused: 0 });
  });

  it.each([
    ["GET", 200, { calls: 4, errors: 0, refused: 0 }],
    ["POST", 502, { calls: 3, errors: 1, refused: 0 }],
  ])("answers a %s whose reused connection dies with %i", async (method, status, counts) => {
    await proxy.app.call();
    void holdNext(proxy.sim).then((response) => response.destroy());
    expect((await proxy.app.call("/postnumre/8000", { method })).status).toBe(status);
    await expect.poll(total).toEqual(counts);
  });
});
