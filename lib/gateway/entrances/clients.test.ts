import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { AppClient } from "@/lib/testing/app-client";
import { describeEntrances } from "@/lib/testing/entrances";
import { answerOnce, usageHeaders } from "@/lib/testing/intercept";

const POSTCODE = "/postnumre/8000";
const WORDPRESS = { headers: { "user-agent": "danadresse-wp/1.4.0" } };

describeEntrances({}, (proxy) => {
  /** Sends bytes that no client library would, and returns the status and the body. */
  async function raw(target, ...headers) {
    const socket = connect(new URL(proxy.url).port, "127.0.0.1");
    await once(socket, "connect");
    const lines = [
      `GET ${target} HTTP/1.1`,
      "Host: forbrug",
      `X-Api-Key: ${proxy.app.token}`,
      ...headers,
    ];
    socket.write(`${lines.join("\r\n")}\r\n\r\n`);
    const reply = await text(socket);
    return { status: Number(reply.split(" ")[1]), reply };
  }

  it("answers a client that asks for h2c over HTTP/1.1", async () => {
    await proxy.app.call();
    const upgrade = [
      "Connection: Upgrade, HTTP2-Settings, close",
      "Upgrade: h2c",
      "HTTP2-Settings: AAEAAEAA",
    ];
    expect(await raw(POSTCODE, ...upgrade)).toMatchObject({
      status: 200,
      reply: expect.stringContaining("Aarhus C"),
    });
  });

  it.each([
    ["//autocomplete?q=x", "/autocomplete?q=x"],
    ["/vejnavne/%E6", "/vejnavne/%E6"],
    ["/adresser//x/", "/adresser//x/"],
  ])("forwards %s as %s", async (sent, received) => {
    const request = answerOnce(proxy.sim, 200);
    expect(await proxy.app.call(sent)).toMatchObject({
      status: 200,
      headers: { "access-control-allow-origin": "*" },
    });
    expect((await request).url).toBe(received);
  });

  it("tells a client to percent-encode a Danish letter", async () => {
    const refusal = await raw("/adresser?vejnavn=Nørregade", "Connection: close");
    expect(refusal).toMatchObject({
      status: 400,
      reply: expect.stringMatching(/procentkodes.*percent-encode/),
    });
  });

  it("answers conditions, HEAD and only-if-cached from the cache", async () => {
    const onlyIfCached = { headers: { "cache-control": "only-if-cached" } };
    expect((await proxy.app.call(POSTCODE, onlyIfCached)).status).toBe(504);
    await Promise.all([
      answerOnce(proxy.sim, 200, { etag: '"a"' }, "{}"),
      proxy.app.call(POSTCODE),
    ]);

    const answers = [];
    for (const options of [
      { headers: { "if-none-match": '"b", W/"a"' } },
      { headers: { "if-none-match": '"b"' } },
      { method: "HEAD" },
      onlyIfCached,
    ]) {
      const { status, text } = await proxy.app.call(POSTCODE, options);
      answers.push([status, text]);
    }
    expect(answers).toEqual([
      [304, ""],
      [200, "{}"],
      [200, ""],
      [200, "{}"],
    ]);
    expect((await proxy.account.usage()).total.calls).toBe(2);
  });

  it("tells the WordPress plugin that nothing is left only when the provider has stopped it", async () => {
    const remaining = async (options) =>
      (await proxy.app.call(undefined, options)).headers["x-ratelimit-remaining"];
    proxy.sim.setUsed(proxy.key, 2_500_000);
    expect([await remaining(), await remaining(WORDPRESS)]).toEqual(["0", undefined]);

    const stop = JSON.stringify({
      code: "quota_exceeded",
      details: { reason: "budget_stop_at_quota" },
    });
    void answerOnce(proxy.sim, 429, usageHeaders(2_500_000, 0), stop);
    expect(await remaining(WORDPRESS)).toBe("0");

    await proxy.account.setBudget({ mode: "stop_at_quota" });
    expect([await remaining(), await remaining(WORDPRESS)]).toEqual(["0", undefined]);
  });

  it("serves a browser token, but not from what the shop's server looked up", async () => {
    const [{ id }] = (await proxy.account.json("GET", "/integrations")).integrations;
    const { token } = await proxy.account.json("POST", `/integrations/${id}/tokens`, {
      origins: ["shop.example"],
    });
    await proxy.app.call(POSTCODE);

    const { status, headers } = await new AppClient(() => proxy.url, token).call(POSTCODE, {
      headers: { origin: "https://shop.example" },
    });
    expect([status, headers["cache-status"], headers.age]).toEqual([200, undefined, undefined]);
  });
});
