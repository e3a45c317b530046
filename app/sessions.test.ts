import { expect, it, onTestFinished } from "vitest";
import { ApiClient } from "@/lib/testing/api-client";
import { OWNER } from "@/lib/testing/installation";
import { serving } from "@/lib/testing/serving";

const parts = serving();

async function signedIn() {
  const api = new ApiClient(parts.forbrug.url);
  await api.signIn(OWNER);
  return api;
}

function copyOf({ cookies }, url = parts.forbrug.url) {
  const copy = new ApiClient(url);
  for (const [name, value] of cookies) copy.cookies.set(name, value);
  return copy;
}

const statusFor = async (api, headers) => (await api.fetch("/api/accounts", { headers })).status;
const sessionsOf = async (api) => (await api.json("GET", "/api/me/sessions")).sessions;

it("refuses a copy of the cookie after signing out, on every replica", async () => {
  const replica = await parts.forbrug.replica();
  onTestFinished(() => replica.remove());
  await replica.start();
  const api = await signedIn();
  const copies = [copyOf(api), copyOf(api, replica.url)];
  expect(await Promise.all(copies.map((copy) => statusFor(copy)))).toEqual([200, 200]);

  const { csrfToken } = await api.json("GET", "/api/auth/csrf");
  await api.fetch("/api/auth/signout", {
    method: "POST",
    body: new URLSearchParams({ csrfToken }),
  });
  expect(await Promise.all(copies.map((copy) => statusFor(copy)))).toEqual([401, 401]);
  expect(await copies[0].json("GET", "/api/auth/session")).toEqual({});
  expect(await parts.owner.json("GET", "/api/auth/session")).toMatchObject({
    user: { email: OWNER.email },
  });
  expect(await statusFor(parts.owner)).toBe(200);
}, 90_000);

it("ends the session that a new one takes the place of", async () => {
  const api = await signedIn();
  const before = copyOf(api);
  await api.signIn(OWNER);
  expect([await statusFor(before), await statusFor(api)]).toEqual([401, 200]);
});

it("lets nobody see or end another user's sessions", async () => {
  const account = await parts.owner.createAccount("Shop");
  const colleague = (await account.addMember("colleague@example.com", "owner")).api;
  const [own] = await sessionsOf(parts.owner);
  await colleague.json("DELETE", `/api/me/sessions/${own.id}`);
  await colleague.json("DELETE", "/api/me/sessions");
  expect(await sessionsOf(colleague)).toMatchObject([{ isCurrent: true }]);
  expect(await statusFor(parts.owner)).toBe(200);
});

it("sets and accepts only cookies with the __Host- prefix over https", async () => {
  const headers = { "x-forwarded-proto": "https" };
  const api = new ApiClient(parts.forbrug.url);
  const first = await api.fetch("/api/auth/csrf", { headers });
  const body = new URLSearchParams({ ...(await first.json()), ...OWNER });
  const second = await api.fetch("/api/auth/callback/credentials", {
    method: "POST",
    headers,
    body,
  });
  const cookies = [first, second].flatMap((reply) => reply.headers.getSetCookie());
  expect(cookies.length).toBeGreaterThan(2);
  for (const cookie of cookies) expect(cookie).toMatch(/^__Host-(?=.*; Path=\/(;|$)).*; Secure/);

  expect(await statusFor(api, headers)).toBe(200);
  expect(await statusFor(parts.owner, headers)).toBe(401);
});

it("ends all others, and keeps the one that asks", async () => {
  const [kept, other] = [await signedIn(), await signedIn()];
  await kept.json("DELETE", "/api/me/sessions");
  expect([await statusFor(kept), await statusFor(other)]).toEqual([200, 401]);
});
