import { expect, it } from "vitest";
import { freshMs } from "@/lib/core/provider/freshness";
import { purgeCache } from "@/lib/services/keys/change-integration";
import { getSavings } from "@/lib/services/usage/get-savings";
import { install } from "@/lib/testing/install";
import { answerOnce, holdNext } from "@/lib/testing/intercept";

const HOUR_MS = 3_600_000;
const isHit = ({ headers }) => headers["cache-status"] === "Forbrug; hit";
const ADDRESS = "/adresser/0a3f50a0-0000-32b8-e044-000000000001";

async function shop(options) {
  const forbrug = await install(options);
  const app = await forbrug.connect();
  const hits = async (path, call) => isHit(await app.call(path, call));
  return { forbrug, app, hits, sim: forbrug.sim };
}

it.each([
  ["/postnumre/8000", 6 * HOUR_MS],
  ["/kommuner", 6 * HOUR_MS],
  [ADDRESS, 3 * HOUR_MS],
  ["/autocomplete?q=vester", 60_000],
])("keeps %s for %i ms", async (path, lifeMs) => {
  const { forbrug, hits } = await shop();
  expect(await hits(path)).toBe(false);
  forbrug.clock.advance(lifeMs - 1);
  expect(await hits(path)).toBe(true);
  forbrug.clock.advance(2);
  expect(await hits(path)).toBe(false);
  forbrug.clock.advance(lifeMs + 24 * HOUR_MS + 1);
  forbrug.runtime.gateway.cache.sweep();
  expect(forbrug.runtime.gateway.cache.bytes).toBe(0);
});

it("keeps no search, error or extract", async () => {
  const { sim, hits } = await shop();
  const paths = [
    "/adresser?q=vej",
    "/adresser/reverse?x=1&y=1",
    "/postnumre/autocomplete?q=8",
    "/postnumre/0",
    "/datavask/adresser?betegnelse=a",
  ];
  for (const path of paths)
    expect([await hits(path), await hits(path)], path).toEqual([false, false]);
  await Promise.all([
    answerOnce(sim, 200, { "cache-control": "max-age=60" }),
    hits("/replikering/udtraek"),
  ]);
  expect(await hits("/replikering/udtraek")).toBe(false);
});

it.each([
  [{ "cache-control": "no-store" }, 0],
  [{ "cache-control": "private, max-age=60" }, 0],
  [{ "cache-control": "max-age=soon" }, 0],
  [{ "cache-control": "max-age=60, s-maxage=10" }, 10_000],
  [{ "cache-control": 'public, MAX-AGE="60"', age: "45" }, 15_000],
  [{ "cache-control": "public" }, 777],
  [{ expires: "0" }, 0],
  [{ expires: "Sun, 15 Nov 2026 12:01:00 GMT", date: "Sun, 15 Nov 2026 12:00:00 GMT" }, 60_000],
  [{ vary: "*" }, 0],
])("reads %j as %i ms", (headers, ms) =>
  expect(freshMs(headers, 777, Date.parse("2026-11-15"))).toBe(ms),
);

it("heeds Vary, and a client that asks for a fresh reply", async () => {
  const { sim, hits } = await shop();
  const asking = (headers) => hits("/kommuner", { headers });
  await Promise.all([
    answerOnce(sim, 200, { vary: "Accept-Language" }, "[]"),
    asking({ "accept-language": "da" }),
  ]);
  expect(await asking({ "accept-language": "da" })).toBe(true);
  expect(await asking({ "accept-language": "en" })).toBe(false);
  expect(await asking({ "cache-control": "no-cache" })).toBe(false);
});

it("shares nothing between integrations, and can be purged or turned off on every replica", async () => {
  const { forbrug, app, hits } = await shop();
  await hits(ADDRESS);
  expect(isHit(await (await forbrug.connect({ kind: "test" })).call(ADDRESS))).toBe(false);

  await purgeCache((await forbrug.startReplica()).runtime, forbrug.account.id, app.id);
  forbrug.clock.advance(1_000);
  expect([await hits(ADDRESS), await hits(ADDRESS)]).toEqual([false, true]);
  await forbrug.configure(app, { cache: false });
  expect([await hits(ADDRESS), await hits(ADDRESS)]).toEqual([false, false]);
});

it("serves a hit at the cap, and values it as overage saved", async () => {
  const { forbrug, app, sim } = await shop({ plan: "basis" });
  sim.setUsed(app.key, 59_999);
  await forbrug.setBudget({ mode: "stop_at_quota" });
  await app.call(ADDRESS);
  expect((await app.call()).status).toBe(429);
  for (let hit = 0; hit < 20; hit += 1) {
    expect(await app.call(ADDRESS)).toMatchObject({
      status: 200,
      headers: { "x-ratelimit-remaining": "0" },
    });
  }
  await forbrug.written();
  expect((await getSavings(forbrug.runtime, forbrug.account.id)).cache).toEqual({
    count: 20,
    dkk: "0.02",
  });
});

it("stays within its bytes, and passes on whole what is too large for it", async () => {
  const { forbrug, app, sim, hits } = await shop({ env: { CACHE_MB: "3" } });
  const fetched = async (path, bytes) => {
    const [, reply] = await Promise.all([
      answerOnce(sim, 200, {}, Buffer.alloc(bytes, "a")),
      app.call(path),
    ]);
    return reply.bytes.length;
  };
  for (let id = 0; id < 10; id += 1) expect(await fetched(`/sogne/${id}`, 9e5)).toBe(9e5);
  expect(forbrug.runtime.gateway.cache.bytes).toBeLessThanOrEqual(3e6);
  expect((await app.call("/sogne/9")).bytes).toHaveLength(9e5);
  expect(await fetched("/sogne", 9e6)).toBe(9e6);
  expect([await hits("/sogne/9"), await hits("/sogne/0"), await hits("/sogne")]).toEqual([
    true,
    false,
    false,
  ]);
});

it("keeps no reply that broke off", async () => {
  const { app, sim, hits } = await shop();
  const [held, opened] = [holdNext(sim), app.open("/kommuner")];
  (await held).write("[");
  const { body } = await opened;
  (await held).destroy();
  await expect(body.text()).rejects.toThrow();
  expect(await hits("/kommuner")).toBe(false);
});

it("lets no search wait for a reply that will not be shared", async () => {
  const { app, sim } = await shop();
  await app.call("/adresser?q=vej");
  const [held, first] = [holdNext(sim), app.call("/adresser?q=vej")];
  const response = await held;
  expect((await app.call("/adresser?q=vej")).status).toBe(200);
  response.end("[]");
  await first;
});
