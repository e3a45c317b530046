import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { findBrowser } from "@/bin/tasks/browser.mjs";
import { OWNER } from "@/lib/testing/installation";
import { freePorts } from "@/lib/testing/server-process";
import { PROXIES, publicUrls, startReverseProxy } from "./reverse-proxies";
import { rig } from "./rig";

describe.each(Object.keys(PROXIES))("behind the documented %s", (name) => {
  async function behindProxy() {
    const [port] = await freePorts(1);
    const urls = publicUrls(port);
    const rigged = await rig("SQLite", urls);
    const { url, gatewayUrl } = rigged.forbrug;
    const proxy = await startReverseProxy(name, { port, folder: rigged.folder, url, gatewayUrl });
    return { ...rigged, ...proxy, dashboard: urls.PUBLIC_URL, gateway: urls.GATEWAY_URL };
  }

  it("signs in, proxies and signs out", async () => {
    const { app, dashboard, gateway } = await behindProxy();
    const browser = await chromium.launch({
      executablePath: await findBrowser(),
      args: ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ ignoreHTTPSErrors: true, locale: "en-GB" });
    await page.goto(`${dashboard}/dashboard/keys`);
    await page.getByLabel("Email").fill(OWNER.email);
    await page.getByLabel("Password").fill(OWNER.password);
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.waitForURL(`${dashboard}/dashboard/keys?account=*`);
    expect(await page.textContent("main")).toContain(gateway);
    const session = (await page.context().cookies()).find(({ name }) =>
      name.endsWith("session-token"),
    );
    expect(session.secure).toBe(true);
    for (const { name } of await page.context().cookies()) expect(name).toMatch(/^__Host-/);

    await page.getByRole("button", { name: "Signed in as" }).click();
    await page.getByRole("button", { name: "Sign out" }).click();
    await page.waitForURL(`${dashboard}/login`);

    const reply = await page.goto(`${gateway}/postnumre/8000?api_key=${app.token}`);
    expect(await reply.json()).toMatchObject({ navn: "Aarhus C" });
  });

  it("serves a 9 kB URL, answers in JSON through a restart, and logs no request", async () => {
    const { forbrug, app, dashboard, gateway, visitor, log } = await behindProxy();
    const get = visitor();
    const query = `?api_key=${app.token}&q=Kirkevej`;
    const url = `${gateway}/autocomplete${query}`;
    expect((await get(url + "+".repeat(9_000))).status).toBe(200);
    expect(JSON.parse((await get(url + "+".repeat(20_000))).text).code).toBe("headers_too_large");

    await forbrug.server.stop();
    const down = await get(url);
    expect(down.status).toBe(502);
    expect(JSON.parse(down.text).code).toBe("gateway_down");
    expect(down.headers).toMatchObject({
      "access-control-allow-origin": "*",
      "content-type": "application/json; charset=utf-8",
      "retry-after": "1",
    });
    const wrapped = await get(`${gateway}/api/v1/datavask${query}`, "POST");
    expect(JSON.parse(wrapped.text)).toEqual({ error: JSON.parse(down.text) });
    expect(await get(url, "OPTIONS")).toMatchObject({
      status: 204,
      headers: { "access-control-allow-origin": "*", "access-control-allow-headers": "*" },
    });
    expect((await get(`${gateway}/postnumre`, "GET", { "x-api-key": app.token })).status).toBe(502);
    expect((await get(`${dashboard}/setup${query}`)).status).toBe(502);

    await forbrug.start();
    expect((await get(url)).status).toBe(200);
    expect(await log()).not.toMatch(new RegExp(`${app.token}|Kirkevej`));
  });

  it("tells visitors apart without TRUSTED_PROXIES, whatever they claim", async () => {
    const { account, gateway, visitor } = await behindProxy();
    const [{ id }] = (await account.json("GET", "/integrations")).integrations;
    const origin = "https://shop.example";
    const { token } = await account.json("POST", `/integrations/${id}/tokens`, {
      origins: [origin],
    });
    const url = `${gateway}/postnumre/8000?api_key=${token}`;
    const [eager, other] = [visitor("127.0.0.2"), visitor("127.0.0.3")];
    let [status, sent] = [200, 0];
    // The clock minute may turn once on the way.
    while (status === 200 && (sent += 1) <= 241) {
      ({ status } = await eager(url, "GET", { origin, "x-forwarded-for": `192.0.2.${sent}` }));
    }
    expect(status).toBe(429);
    expect((await other(url, "GET", { origin })).status).toBe(200);
  });

  it("does not repeat a call whose connection breaks", async () => {
    const { forbrug, gateway, visitor } = await behindProxy();
    await forbrug.server.stop();
    const asked = [];
    const dying = createServer(({ url, socket }, response) =>
      asked.push(url) === 1 ? response.end() : socket.destroy(),
    );
    await once(dying.listen(new URL(forbrug.gatewayUrl).port, "127.0.0.1"), "listening");
    onTestFinished(() => dying.close().closeAllConnections());
    const get = visitor();
    await get(`${gateway}/first`);
    expect((await get(`${gateway}/second`)).status).toBe(502);
    expect(asked).toEqual(["/first", "/second"]);
  });
});
