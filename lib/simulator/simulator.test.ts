import { describe, expect, it, onTestFinished } from "vitest";
import { startSimulator } from "./index";

async function start(plan) {
  const clock = { now: Date.parse("2026-11-30T23:58:20Z") };
  const sim = await startSimulator({ plan, now: () => clock.now });
  onTestFinished(() => sim.close());
  const key = sim.addKey();
  const call = (path = "/postnumre/8000", { headers = {}, as = key, ...init } = {}) =>
    fetch(sim.url + path, {
      ...init,
      headers: { "x-api-key": as, "x-device-id": "one", ...headers },
    });
  const json = async (path, init) => (await call(path, init)).json();
  return { sim, key, clock, call, json };
}

const MCP = { "user-agent": "danadresse-mcp/1.0" };

describe("monthly counters", () => {
  it("shares Hobby's quota and grace between keys, then refuses until the month turns", async () => {
    const { sim, key, clock, call } = await start("hobby");
    sim.setUsed(key, 1999);
    expect((await call()).headers.has("x-quota-grace")).toBe(false);
    const grace = await call(undefined, { as: sim.addKey() });
    expect(grace.headers.get("x-quota-remaining")).toBe("399");

    sim.setUsed(key, 2400);
    const refused = await call();
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, null]);
    expect(await refused.json()).toMatchObject({
      code: "quota_exceeded",
      details: { reason: "free_quota", grace_limit: 2400, resets_at: "2026-12-01T00:00:00Z" },
    });
    expect(sim.used(key)).toBe(2400);

    clock.now += 100_000;
    expect((await call()).headers.get("x-ratelimit-remaining")).toBe("1999");
  });

  it("keeps paid keys, MCP and test keys apart, and hides overage", async () => {
    const { sim, key, call } = await start("basis");
    sim.setUsed(key, 60_999);
    const seen = async (init) => {
      const { headers } = await call(undefined, init);
      return `${headers.get("x-ratelimit-remaining")}/${headers.get("x-ratelimit-limit")}`;
    };
    expect(await seen({})).toBe("0/60000");
    expect(await seen({ as: sim.addKey() })).toBe("59999/60000");
    expect(await seen({ headers: MCP })).toBe("4999/5000");
    expect(await seen({ as: sim.addKey("test") })).toBe("1999/2000");
    expect(await seen({ as: sim.addKey("test") })).toBe("1998/2000");
    expect(sim.overageDkk()).toBe(1);
  });

  it("carries counts over to a new plan", async () => {
    const { sim, key, call } = await start("hobby");
    sim.setUsed(key, 2400);
    sim.setPlan("basis");
    expect((await call()).headers.get("x-ratelimit-remaining")).toBe("57599");
  });

  it("holds its own cap over API and MCP overage together", async () => {
    const { sim, key, call, json } = await start("basis");
    sim.setUsed(key, 60_049);
    sim.setUsed(key, 5_001, "mcp");
    sim.setCap({ mode: "cap_dkk", capDkk: 0.1 });
    expect((await call(undefined, { headers: MCP })).status).toBe(429);
    expect((await call()).status).toBe(200);
    expect((await json()).details).toMatchObject({ reason: "budget_cap_dkk", budget_cap_dkk: 0.1 });
    expect((await call(undefined, { as: sim.addKey() })).status).toBe(200);

    sim.setCap({ mode: "stop_at_quota" });
    sim.setQuotaCode("rate_limit_exceeded");
    expect(
      (await json("/api/v1/stats", { headers: { "accept-language": "da;q=0.5, en" } })).error,
    ).toMatchObject({
      code: "rate_limit_exceeded",
      title: "The limit is reached",
      details: { reason: "budget_stop_at_quota" },
    });
  });
});

describe("minute limits", () => {
  it("refuses without minute headers until the clock minute ends", async () => {
    const { sim, key, clock, call } = await start("basis");
    sim.setMinuteUsed(key, 1700);
    const refused = await call();
    expect(refused.headers.get("retry-after")).toBe("40");
    expect(refused.headers.has("x-ratelimit-minute-limit")).toBe(false);
    expect(refused.headers.get("access-control-expose-headers")).toContain("Retry-After");
    expect((await refused.json()).title).toBe("For mange kald i minuttet");
    clock.now += 40_000;
    expect((await call()).headers.get("x-ratelimit-minute-remaining")).toBe("1699");
    expect(sim.used(key)).toBe(1);
  });

  it("has none on Enterprise", async () => {
    const { headers } = await (await start("enterprise")).call();
    expect(headers.get("x-ratelimit-minute-limit")).toBe("unlimited");
    expect(headers.has("x-ratelimit-minute-remaining")).toBe(false);
  });

  it("gives a browser key's visitor 120 calls, from its own domain only", async () => {
    const { sim, call, json } = await start("pro");
    const as = sim.addKey("browser", undefined, ["shop.example"]);
    const visit = { as, headers: { origin: "https://shop.example" } };
    sim.setVisitorUsed(as, 119);
    expect((await call(undefined, { as })).status).toBe(401);
    expect((await call(undefined, visit)).status).toBe(200);
    expect((await json(undefined, visit)).code).toBe("rate_limit_per_visitor");
  });
});

describe("keys", () => {
  it("blocks a key that a second device uses, until it is reset", async () => {
    const { sim, key, call, json } = await start("basis");
    const other = { headers: { "x-device-id": "two" } };
    await call();
    expect((await json(undefined, other)).code).toBe("key_blocked");
    expect((await call()).status).toBe(403);
    sim.setKeyStatus(key, "flagged");
    expect((await call(undefined, other)).headers.get("x-danadresse-key-status")).toBe("leaked");
  });

  it("counts an error only if it carries usage headers", async () => {
    const { sim, key, call, json } = await start("basis");
    expect((await json(undefined, { as: "" })).code).toBe("missing_api_key");
    expect((await json("/replikering/udtraek", { as: sim.addKey("test") })).code).toBe(
      "sandbox_scope",
    );
    expect((await json("/api/v1/keys")).error.code).toBe("route_not_found");
    expect((await call("/postnumre", { method: "OPTIONS" })).status).toBe(204);
    expect(sim.used(key)).toBe(0);
    const missing = await call("/postnumre/0000");
    expect([missing.status, missing.headers.get("x-ratelimit-remaining")]).toEqual([404, "59999"]);
    sim.setKeyStatus(key, "suspended");
    expect((await json()).code).toBe("account_suspended");
  });
});

describe("data", () => {
  it("looks up, filters, pages and suggests", async () => {
    const { call, json } = await start("pro");
    expect(await json()).toEqual({ href: "/postnumre/8000", nr: "8000", navn: "Aarhus C" });
    expect(await json("/adresser?postnr=8000|5970&side=3&per_side=140")).toHaveLength(20);
    expect((await call("/adresser?per_side=1001")).status).toBe(400);
    expect((await json("/adresser/reverse?x=10.41&y=54.89")).postnrnavn).toBe("Ærøskøbing");
    const hits = await call("/autocomplete?q=åboul+aarhus");
    expect(hits.headers.get("cache-control")).toBe("max-age=60");
    expect(hits.headers.get("content-encoding")).toBe("gzip");
    expect((await hits.json())[0].tekst).toBe("Åboulevarden 1, 8000 Aarhus C");
  });

  it("speaks CSV, GeoJSON, JSONP and streamed NDJSON", async () => {
    const { call, json } = await start("pro");
    const text = async (path) => (await call(path)).text();
    expect(await text("/kommuner?kode=0492&format=csv")).toBe(
      "kode,navn,href\r\n0492,Ærø,/kommuner/0492\r\n",
    );
    expect((await json("/adresser?format=geojson")).features[0].geometry.type).toBe("Point");
    expect(await text("/postnumre?nr=0&callback=show")).toBe("show([]);");
    expect((await text("/replikering/udtraek?antal=2501")).match(/\n/g)).toHaveLength(2501);
  });

  it("takes JSON and multipart by POST", async () => {
    const { json } = await start("pro");
    const betegnelse = "Kirkevej 2, 9000 Aalborg";
    const washed = await json("/datavask/adresser", {
      method: "POST",
      body: JSON.stringify({ betegnelse }),
    });
    expect(washed.kategori).toBe("A");
    const body = new FormData();
    body.set("file", new Blob([`${betegnelse}\nukendt\n`]), "adresser.csv");
    expect(await json("/api/v1/bulk/cleanse", { method: "POST", body })).toMatchObject({
      rows: 2,
      resultater: [{ kategori: "A" }, { kategori: "C" }],
    });
  });
});

it("counts a delayed call on arrival, and an intercepted one never", async () => {
  const { sim, key, call } = await start("basis");
  sim.intercept = (req, res) => req.url === "/kommuner" && Boolean(res.writeHead(503).end());
  expect((await call("/kommuner")).status).toBe(503);
  sim.latencyMs = 60_000;
  const pending = call().catch(() => "broken");
  await expect.poll(() => sim.used(key)).toBe(1);
  await sim.close();
  expect(await pending).toBe("broken");
});
