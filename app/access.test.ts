import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { openApiDocument } from "@/lib/http/openapi";
import { ApiClient } from "@/lib/testing/api-client";
import { serving } from "@/lib/testing/serving";

const ACCOUNT = "/api/accounts/[id]";
const INTEGRATION = "/integrations/[integrationId]";
const under = (...routes) => routes.map((route) => route.replace(" ", ` ${ACCOUNT}`));

/** Every route and page, by the least that it takes to be let in. */
const ROUTES = {
  anyone: [
    "GET /reporters/[file]",
    ...["GET /api/unsubscribe/[token]", "POST /api/unsubscribe/[token]"],
    ...["GET /api/health", "GET /api/openapi.json", "POST /api/setup", "POST /api/invitation"],
    ...["GET /api/auth/[...nextauth]", "POST /api/auth/[...nextauth]"],
    ...["POST /api/password-reset", "PUT /api/password-reset", "POST /api/password-reset/check"],
  ],
  user: [
    "GET /api/accounts",
    "GET /api/overview",
    "GET /api/statements.csv",
    "PATCH /api/me",
    "PUT /api/me/password",
    ...["POST /api/me/email", "PUT /api/me/email", "POST /api/me/email/check", "DELETE /api/me"],
    ...["GET /api/me/mail", "PATCH /api/me/mail"],
    "DELETE /api/me/identity",
    ...["GET /api/me/sessions", "DELETE /api/me/sessions", "DELETE /api/me/sessions/[sessionId]"],
  ],
  founder: ["POST /api/accounts", "POST /api/demo"],
  reader: Object.entries(openApiDocument("").paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace("{id}", "[id]")}`),
  ),
  member: under(
    ...["access", "alerts", "budget", "demo", "integrations", "position", "terms", "traffic"].map(
      (name) => `GET /${name}`,
    ),
    "GET /review",
    "DELETE /membership",
  ),
  owner: under(
    ...["PATCH ", "PUT /budget", "POST /budget/preview", "PUT /overage", "PATCH /terms"],
    ...["POST /terms/preview", "DELETE ", "GET /export"],
    ...["PUT /demo", "DELETE /demo", "POST /key-check", "POST /integrations"],
    ...[`PATCH ${INTEGRATION}`, `DELETE ${INTEGRATION}`, `PUT ${INTEGRATION}/key`],
    ...[`POST ${INTEGRATION}/tokens`, `DELETE ${INTEGRATION}/tokens/[tokenId]`],
    `POST ${INTEGRATION}/tokens/[tokenId]/rotate`,
    `PATCH ${INTEGRATION}/tokens/[tokenId]`,
    `DELETE ${INTEGRATION}/cache`,
    `POST ${INTEGRATION}/move`,
    ...["PUT /alert-settings", "POST /alert-channels", "DELETE /alert-channels/[channelId]"],
    "POST /alert-channels/[channelId]/test",
    ...["POST /invitations", "DELETE /invitations/[invitationId]"],
    ...["PATCH /members/[userId]", "DELETE /members/[userId]"],
    "POST /members/[userId]/reset-link",
    ...["POST /api-tokens", "DELETE /api-tokens/[tokenId]"],
  ),
};

const IN = "let in";
const EXPECTED = {
  anyone: { stranger: IN, token: IN, outsider: IN, viewer: IN },
  user: { stranger: 401, token: 401, outsider: IN, viewer: IN },
  founder: { stranger: 401, token: 401, viewer: 403 },
  reader: { stranger: 401, token: IN, otherToken: 404, outsider: 404, viewer: IN },
  member: { stranger: 401, token: 403, outsider: 404, viewer: IN },
  owner: { stranger: 401, token: 403, outsider: 404, viewer: 403 },
};
const GUARD_CODES = ["not_signed_in", "owners_only", "token_reads_only", "account_not_found"];

const files = readdirSync("app", { recursive: true });
const parts = serving();
let [account, other, callers, ids] = [];

beforeAll(async () => {
  const { owner, sim } = parts;
  account = await owner.createAccount("Shop");
  const { id: integrationId } = await account.connect("Secret name", sim.addKey());
  const outsider = await (
    await owner.createAccount("Another shop")
  ).addMember("outsider@example.com", "owner");
  other = outsider.id;
  callers = {
    stranger: new ApiClient(owner.url),
    token: (await account.asScript()).api,
    otherToken: (await outsider.asScript()).api,
    outsider: outsider.api,
    viewer: (await account.addMember("viewer@example.com", "viewer")).api,
  };
  await account.invite("viewer");
  const { members, invitations, apiTokens } = await account.json("GET", "/access");
  ids = {
    id: account.id,
    integrationId,
    tokenId: apiTokens[0].id,
    invitationId: invitations[0].id,
    userId: members.find(({ role }) => role === "viewer").id,
    channelId: (await account.json("GET", "/alerts")).channels[0].id,
    "...nextauth": "session",
    file: "forbrug.py",
  };
});

function send(api, route, id = ids.id, body = {}) {
  const [method, pattern] = route.split(" ");
  const path = pattern.replace(/\[(.+?)\]/g, (_, name) => ({ ...ids, id })[name]);
  return api.fetch(path, { method, body: method === "GET" ? undefined : JSON.stringify(body) });
}

it("lists every route that there is", () => {
  const found = files
    .filter((file) => file.endsWith("route.ts") && file !== "[...path]/route.ts")
    .flatMap((file) =>
      readFileSync(`app/${file}`, "utf8")
        .match(/(?<=\b(const|function|as) )(GET|HEAD|POST|PUT|PATCH|DELETE)\b/g)
        .map((method) => `${method} /${file.replace("/route.ts", "")}`),
    );
  expect(found.sort()).toEqual(Object.values(ROUTES).flat().sort());
});

it("shows no page of an account to a stranger, a token or another account's owner", async () => {
  const pages = files.filter((file) => /^dashboard\/(?!accounts\/)\w.*\/page\.tsx$/.test(file));
  expect(pages.length).toBeGreaterThan(5);
  for (const page of pages) {
    const path = `/${page.replace("/page.tsx", "")}?account=${account.id}`;
    const asked = ["stranger", "token", "outsider", "viewer"].map((name) =>
      callers[name].fetch(path),
    );
    expect(
      (await Promise.all(asked)).map(({ status }) => status),
      page,
    ).toEqual([307, 307, 404, 200]);
  }
});

it.each(["/dashboard/accounts", "/api/overview", "/api/statements.csv"])(
  "shows in %s only the user's own accounts",
  async (path) => {
    expect([307, 401]).toContain((await callers.stranger.fetch(path)).status);
    const text = await (await callers.outsider.fetch(path)).text();
    expect(text).toContain(other);
    expect(text).not.toContain(account.id);
  },
);

it("lets no owner reach another account's parts through their own", async () => {
  const state = () =>
    Promise.all(["/access", "/alerts", "/integrations"].map((path) => account.json("GET", path)));
  const before = await state();
  for (const route of ROUTES.owner.filter((route) => /Id\]/.test(route))) {
    const body = /^PATCH .*members/.test(route) ? { role: "owner" } : {};
    const moving = route.endsWith("/move") && { mode: "watch" };
    const reply = await send(callers.outsider, route, other, { ...body, ...moving });
    expect(reply.status, route).toBe(404);
  }
  expect(await state()).toEqual(before);
});

it("shows every page to an owner", async () => {
  const pages = files.filter((file) => file.endsWith("page.tsx") && !file.includes("["));
  for (const page of pages) {
    const reply = await parts.owner.fetch(`/${dirname(page)}?account=${account.id}`);
    expect([200, 307], page).toContain(reply.status);
    // An error after the first byte is marked in the page, since the status has been sent.
    expect(await reply.text(), page).not.toMatch(/data-dgst="\d/);
  }
});

it.each(["/manual", "/manual/deploying"])("serves %s", async (path) => {
  expect((await parts.owner.fetch(path)).status).toBe(200);
});

it.each(["mjs", "py", "php"])("serves forbrug.%s to anyone, with the addresses", async (ending) => {
  const source = await (await callers.stranger.fetch(`/reporters/forbrug.${ending}`)).text();
  expect(source).toContain(`${parts.forbrug.gatewayUrl}/forbrug/report`);
  expect(source).toContain(parts.sim.url);
  expect((await callers.stranger.fetch(`/reporters/..%2Fforbrug.${ending}`)).status).toBe(404);
});

it("lets an owner invite, change and remove a colleague", async () => {
  const email = "colleague@example.com";
  const colleague = async () =>
    (await account.json("GET", "/access")).members.find((member) => member.email === email);
  await account.addMember(email, "viewer");
  const path = `/members/${(await colleague()).id}`;
  await account.json("PATCH", path, { role: "owner" });
  expect(await colleague()).toMatchObject({ role: "owner" });
  await account.json("DELETE", path);
  expect(await colleague()).toBeUndefined();
});

// The viewer's last request is to leave the account.
describe.each(["anyone", "user", "founder", "reader", "owner", "member"])(
  "a route for %s",
  (level) => {
    it.each(ROUTES[level])("%s", async (route) => {
      const outcomes = {};
      for (const name of Object.keys(EXPECTED[level])) {
        const reply = await send(callers[name], route);
        const { error } = await reply.json().catch(() => ({}));
        expect(reply.status).toBeLessThan(500);
        outcomes[name] = GUARD_CODES.includes(error?.code) ? reply.status : IN;
      }
      expect(outcomes).toEqual(EXPECTED[level]);
    });
  },
);

// These come last, because they take the account apart.
it.each(ROUTES.owner)("an owner's %s does not fail", async (route) => {
  expect((await send(parts.owner, route)).status).toBeLessThan(500);
});
