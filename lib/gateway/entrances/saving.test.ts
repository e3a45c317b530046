import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { describeEntrances } from "@/lib/testing/entrances";
import { answerOnce, holdNext } from "@/lib/testing/intercept";
import { clearOfMinuteEnd } from "@/lib/testing/minute";

describeEntrances({}, (proxy) => {
  async function integration(method, path, body) {
    const [{ id }] = (await proxy.account.json("GET", "/integrations")).integrations;
    return proxy.account.json(method, `/integrations/${id}${path}`, body);
  }

  it("answers a repeat from the cache, with today's headers and no call", async () => {
    const first = await proxy.app.call("/kommuner");
    const last = (await proxy.app.burst(3, 1)).at(-1);
    const hit = await proxy.app.call("/kommuner");
    expect(hit.text).toBe(first.text);
    expect(hit.headers["cache-status"]).toBe("Forbrug; hit");
    for (const name of Object.keys(last.headers).filter((name) => name.startsWith("x-ratelimit"))) {
      expect(hit.headers[name], name).toBe(last.headers[name]);
    }
    expect((await proxy.account.usage()).total.calls).toBe(5);
    await integration("DELETE", "/cache");
    expect((await proxy.app.call("/kommuner")).headers).not.toHaveProperty("cache-status");
  });

  it("makes one call of identical requests, also when the first caller leaves", async () => {
    const [held, leaving] = [holdNext(proxy.sim), new AbortController()];
    const first = proxy.app.call("/kommuner", { signal: leaving.signal }).catch(() => "left");
    const response = await held;
    const others = Array.from({ length: 10 }, () => proxy.app.call("/kommuner"));
    await proxy.app.burst(10, 1);
    leaving.abort();
    await Promise.all([first, sleep(50)]);
    response.write("[1,");
    await sleep(20);
    response.end("2]");
    expect((await Promise.all(others)).map(({ json }) => json)).toEqual(Array(10).fill([1, 2]));
    expect((await proxy.account.usage()).total).toEqual({ calls: 12, errors: 0, refused: 0 });
  });

  it("sends a batch job's POST again after a 429", async () => {
    await integration("PATCH", "", { batch: true });
    const body = '{"betegnelse":"Kirkevej 2"}';
    const reply = proxy.app.call("/datavask/adresser", { method: "POST", body });
    await answerOnce(proxy.sim, 429, { "retry-after": "1" });
    const second = await holdNext(proxy.sim);
    second.end(await text(second.req));
    expect(await reply).toMatchObject({ status: 200, text: body });
    expect((await proxy.account.usage()).total).toEqual({ calls: 2, errors: 0, refused: 0 });
  });

  it("stops an integration at its own limit", async () => {
    await integration("PATCH", "", { monthlyLimit: 6 });
    expect(statuses(await proxy.app.burst(50))).toEqual({ 200: 5, 429: 45 });
    const { json, headers } = await proxy.app.call();
    expect(json).toMatchObject({
      code: "quota_exceeded",
      details: { reason: "integration_limit", limit: 6 },
    });
    expect(headers).not.toHaveProperty("retry-after");
  });

  it("gives a visitor 120 calls whatever they claim", async () => {
    const { token } = await integration("POST", "/tokens", { origins: ["shop.example"] });
    const visitor = new AppClient(() => proxy.url, token);
    const call = (_, host) =>
      visitor.call(undefined, {
        headers: { origin: "https://shop.example", "x-forwarded-for": `192.0.2.${host}` },
      });

    await clearOfMinuteEnd();
    const answers = await Promise.all(Array.from({ length: 121 }, call));
    expect(statuses(answers)).toEqual({ 200: 120, 429: 1 });
    expect(answers.find(({ status }) => status === 429).json.code).toBe("rate_limit_per_visitor");
  });

  it("counts a wasteful habit", async () => {
    for (let page = 1; page <= 60; page += 1)
      await proxy.app.call(`/adresser?per_side=2&side=${page}`);
    await expect
      .poll(async () => (await proxy.account.json("GET", "/savings")).findings)
      .toMatchObject([{ habit: "small_pages", count: 59 }]);
  });
});
