import { readdir } from "node:fs/promises";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startSimulator } from "@/lib/simulator";
import { ApiClient } from "@/lib/testing/api-client";
import { Installation, OWNER } from "@/lib/testing/installation";
import { holdPort } from "@/lib/testing/server-process";

let provider;
let forbrug;

beforeEach(async () => {
  provider = await startSimulator({ plan: "basis" });
  forbrug = await Installation.create(provider.url);
});

afterEach(async () => {
  await forbrug.remove();
  await provider.close();
});

async function refusal(settings) {
  const server = forbrug.spawn(settings);
  expect(await server.exited).toBe(1);
  expect(server.output, "a message, not a stack trace").not.toMatch(/^\s+at /m);
  return server.output;
}

async function startConnected(settings = {}) {
  await forbrug.start(settings);
  const account = await (await forbrug.claim()).createAccount("Webshop");
  const providerKey = provider.addKey();
  const { token } = await account.connect("Checkout", providerKey);
  async function call(query) {
    const reply = await fetch(`${forbrug.gatewayUrl}/autocomplete?q=${query}`, {
      headers: { "x-api-key": token },
    });
    await reply.json();
    return reply.status;
  }
  return { account, providerKey, token, call };
}

describe("a start that cannot succeed", () => {
  test.each(["PORT", "GATEWAY_PORT"])("names a busy %s", async (name) => {
    const { port, release } = await holdPort();
    onTestFinished(release);

    const output = await refusal({ [name]: String(port) });
    expect(output).toContain(String(port));
    expect(output).toMatch(new RegExp(`\\b${name}\\b`));
  });

  test.each([
    ["PORT", "eighty"],
    ["GATEWAY_PORT", "70000"],
    ["DANADRESSE_API_URL", "not a url"],
    ["DATABASE_URL", "mysql://127.0.0.1/forbrug"],
    ["PUBLIC_URL", "ftp://127.0.0.1"],
  ])("names %s when it is %j", async (name, value) => {
    expect(await refusal({ [name]: value })).toMatch(new RegExp(`\\b${name}\\b`));
  });

  test("names a changed APP_SECRET, and leaves the keys readable by the right one", async () => {
    const right = { APP_SECRET: "r".repeat(48) };
    const { account, call } = await startConnected(right);
    await forbrug.server.stop();

    expect(await refusal({ APP_SECRET: "w".repeat(48) })).toContain("APP_SECRET");
    expect(await refusal({})).toContain("APP_SECRET");

    await forbrug.start(right);
    expect(await call("vej")).toBe(200);
    expect((await account.usage()).total.calls).toBe(2);
  });
});

describe("a restart", () => {
  test.each(["SIGTERM", "SIGKILL"])("after %s still knows of 25 calls", async (signal) => {
    const { account, providerKey, call } = await startConnected();
    // The key check was the first.
    for (let n = 2; n <= 25; n++) expect(await call(`vej${n}`)).toBe(200);
    expect(provider.used(providerKey)).toBe(25);

    await forbrug.server.stop(signal);
    await forbrug.start();

    expect((await account.usage()).total).toEqual({ calls: 25, errors: 0, refused: 0 });
    expect((await account.status()).buckets).toContainEqual(
      expect.objectContaining({ channel: "api", used: 25, outside: 0 }),
    );
  });
});

describe("a stop", () => {
  // Under `npm start`, Ctrl+C arrives twice: from the terminal, and passed on by npm.
  test("finishes the call in flight, even when the signal comes twice", async () => {
    const { call } = await startConnected();
    provider.latencyMs = 500;
    const arrived = new Promise((resolve) => (provider.onRequest = resolve));
    const status = call("vej");
    await arrived;

    void forbrug.server.stop("SIGINT");
    setTimeout(() => forbrug.server.stop("SIGINT"), 20);

    expect(await status).toBe(200);
    expect(await forbrug.server.exited).toBe(0);
  });

  test("leaves no key, token or search in the log", async () => {
    const { providerKey, token, call } = await startConnected();
    await call("Hemmeligvej");
    await forbrug.server.stop();

    for (const secret of [providerKey, token, "Hemmeligvej"]) {
      expect(forbrug.server.output).not.toContain(secret);
    }
  });
});

describe("the printed links", () => {
  async function printedLink() {
    await expect.poll(() => forbrug.server.output, { timeout: 10_000 }).toContain("?token=");
    return new URL(/http\S+\?token=\S+/.exec(forbrug.server.output)[0]);
  }

  test("a fresh start has no login, and its link claims one owner, also in a race", async () => {
    await forbrug.start({ SETUP_TOKEN: "" });
    const setupToken = (await printedLink()).searchParams.get("token");
    const claim = async (body) =>
      (
        await fetch(`${forbrug.url}/api/setup`, {
          method: "POST",
          body: JSON.stringify({ ...OWNER, ...body }),
        })
      ).status;

    await expect(new ApiClient(forbrug.url).signIn(OWNER)).rejects.toThrow("401");
    expect(await claim({ setupToken: "a guess" })).toBe(403);
    const race = await Promise.all([
      claim({ setupToken }),
      claim({ setupToken, email: "other@example.com" }),
    ]);
    expect(race.sort()).toEqual([200, 409]);
    expect(await claim({ setupToken })).toBe(409);
  });

  test("the demo prints a sign-in link, and keeps to a folder of its own", async () => {
    await forbrug.start({}, ["demo"]);
    expect((await printedLink()).pathname).toBe("/login/link");
    expect(await readdir(forbrug.dataDir)).toEqual(["data-demo"]);
  });

  test("reset-password prints one that works, and ends the sessions", async () => {
    await forbrug.start();
    const api = await forbrug.claim();
    const command = forbrug.spawn({}, ["reset-password", " Owner@Example.com"]);
    expect(await command.exited).toBe(0);

    expect((await api.fetch("/api/accounts")).status).toBe(401);
    await api.signIn({ ...OWNER, password: /password: (\S+)/.exec(command.output)[1] });
    expect((await api.fetch("/api/accounts")).status).toBe(200);
  });
});

test("pages allow only their own scripts, and no framing", async () => {
  await forbrug.start();
  const reply = await fetch(`${forbrug.url}/setup`);
  const policy = reply.headers.get("content-security-policy");
  const [, nonce] = /script-src 'nonce-([^']+)'/.exec(policy);
  expect(policy).toContain("frame-ancestors 'none'");
  const scripts = (await reply.text()).match(/<script[^>]*>/g);
  expect(scripts.filter((tag) => !tag.includes(nonce))).toEqual([]);
});
