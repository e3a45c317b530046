import { connect } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { statuses } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { answerOnce } from "@/lib/testing/intercept";
import { Callers } from "./callers";
import { MOST_BYTES } from "./pacer";
import { createSlots, MOST_CONNECTIONS, MOST_FOR_ONE } from "./slots";

const PATIENT = { timeout: 20_000 };

/** Straight into the pipeline, where no socket's buffer reads for a client that does not. */
const ask = (forbrug, app, target) =>
  forbrug.runtime.gateway.handle({
    method: "GET",
    target,
    headers: { "x-api-key": app.token },
    body: null,
  });

it("holds one copy of a body for all its readers, and counts it until the last has gone", async () => {
  const forbrug = await install({ env: { CACHE_MB: "5" } });
  const [app, { cache }] = [await forbrug.connect(), forbrug.runtime.gateway];
  const body = Buffer.alloc(2e6, "abc");
  forbrug.sim.intercept = (_, response) => (response.end(body), true);
  const isHit = async (path) => "cache-status" in (await app.call(path)).headers;

  const readers = [];
  for (const path of ["/sogne/1", "/sogne/2"]) {
    await app.call(path);
    for (let n = 0; n < 50; n += 1) readers.push(await ask(forbrug, app, path));
  }
  expect(cache.bytes).toBeLessThan(4.2e6);

  expect((await app.call("/sogne/3")).bytes.equals(body)).toBe(true);
  expect(await isHit("/sogne/3"), "the readers have the room").toBe(false);
  expect(cache.bytes).toBeGreaterThan(4e6);
  expect(Buffer.concat(await readers[0].body.toArray()).equals(body)).toBe(true);

  for (const reader of readers) reader.body.destroy();
  await expect.poll(() => cache.bytes).toBe(0);
  expect([await isHit("/sogne/3"), await isHit("/sogne/3")]).toEqual([false, true]);
});

it("counts what it reads ahead of a slow client, and stops reading when there is no room", async () => {
  const forbrug = await install({ env: { CACHE_MB: "5" } });
  const [app, { cache }] = [await forbrug.connect(), forbrug.runtime.gateway];
  const body = Buffer.alloc(2e6, "abc");
  forbrug.sim.intercept = (_, response) => (response.end(body), true);

  const replies = await Promise.all(
    Array.from({ length: 10 }, (_, id) => ask(forbrug, app, `/sogne/${id}`)),
  );
  await expect.poll(() => cache.bytes, PATIENT).toBeGreaterThan(4e6);
  await app.call();
  const buffered = replies.reduce((bytes, reply) => bytes + reply.body.readableLength, 0);
  expect(buffered).toBeLessThan(7e6);

  for (const reply of replies) {
    expect(Buffer.concat(await reply.body.toArray()).equals(body)).toBe(true);
  }
  forbrug.clock.advance(31 * 3_600_000);
  await expect.poll(() => (cache.sweep(), cache.bytes)).toBe(0);
});

it("bounds the waiting bodies of all integrations together", async () => {
  const forbrug = await install();
  const { pacer } = forbrug.runtime.gateway;
  const jobs = [await forbrug.connect({ name: "One" }), await forbrug.connect({ name: "Two" })];
  for (const job of jobs) await forbrug.configure(job, { batch: true });
  forbrug.sim.setMinuteUsed(jobs[0].key, 300);
  await jobs[0].call();

  const upload = { method: "POST", body: Buffer.alloc(250_000) };
  let answered = 0;
  const answers = Array.from({ length: 120 }, (_, n) =>
    jobs[n % 2].call("/datavask/adresser", upload).finally(() => (answered += 1)),
  );
  await expect.poll(() => pacer.waiting + answered, PATIENT).toBe(120);
  const { waiting } = pacer;
  expect(waiting).toBeGreaterThan(50);
  expect(waiting * 250_000).toBeLessThanOrEqual(MOST_BYTES);

  forbrug.clock.advance(61_000);
  expect(statuses(await Promise.all(answers))[429]).toBe(120 - waiting);
  expect(pacer.bytes).toBe(0);
});

it("counts no call that waits for a connection, and leaves room for other integrations", async () => {
  const forbrug = await install({ plan: "enterprise" });
  const [flood, checkout] = [await forbrug.connect({ name: "Flood" }), await forbrug.connect()];
  const held = [];
  forbrug.sim.intercept = (_, response) => held.push(response) > 0;
  const sent = flood.burst(MOST_FOR_ONE, MOST_FOR_ONE);
  await expect.poll(() => held.length, PATIENT).toBe(MOST_FOR_ONE);
  forbrug.sim.intercept = undefined;

  const turnedAway = flood.call();
  expect((await checkout.call()).status).toBe(200);
  await forbrug.written();
  const { _sum } = await forbrug.db.read.counter.aggregate({ _sum: { inFlight: true } });
  expect(_sum.inFlight).toBe(MOST_FOR_ONE);
  expect(await turnedAway).toMatchObject({
    status: 503,
    headers: { "retry-after": "1", "access-control-allow-origin": "*" },
    json: { code: "gateway_busy" },
  });

  const next = flood.call();
  for (const response of held) response.end("[]");
  expect(statuses([...(await sent), await next])).toEqual({ 200: MOST_FOR_ONE + 1 });
  expect((await forbrug.usage()).total).toEqual({ calls: MOST_FOR_ONE + 4, errors: 1, refused: 0 });
});

it("gives freed connections to the waiting integrations in turn", async () => {
  const slotsOf = createSlots();
  const taken = ["a", "b", "c"].flatMap((id) => {
    const mine = [];
    while (slotsOf(id).take()) mine.push(slotsOf(id));
    return mine;
  });
  expect(taken).toHaveLength(MOST_CONNECTIONS);

  const order = [];
  const waits = ["a", "a", "a", "c"].map(
    async (id) => (await slotsOf(id).wait({})) && order.push(id),
  );
  for (const slots of taken.slice(0, 4)) await nextTurn(slots.release());
  await Promise.all(waits);
  expect(order).toEqual(["a", "c", "a", "a"]);
});

it("gets its connections back from refused calls and from failed ones", async () => {
  const forbrug = await install({ plan: "enterprise" });
  const app = await forbrug.connect();
  const many = MOST_FOR_ONE + 1;
  forbrug.sim.intercept = (_, response) => (response.socket.end("hello\r\n\r\n"), true);
  // Each call is a second after the last, so that it is sent as a trial although the provider is down.
  for (let call = 0; call < many; call += 1) {
    forbrug.clock.advance(1_000);
    expect((await app.call()).status).toBe(502);
  }
  forbrug.clock.advance(1_000);
  forbrug.sim.intercept = undefined;
  expect((await app.call()).status).toBe(200);
  await forbrug.configure(app, { monthlyLimit: 1 });
  expect(statuses(await app.burst(many))).toEqual({ 429: many });
});

it("lets go of pipelined replies whose client has gone", async () => {
  const forbrug = await install();
  const app = await forbrug.connect();
  await Promise.all([answerOnce(forbrug.sim, 200, {}, Buffer.alloc(1e6)), app.call("/sogne")]);
  const open = new Set();
  forbrug.sim.intercept = (_, response) => {
    open.add(response.on("close", () => open.delete(response)));
    response.write(Buffer.alloc(1e6));
    return true;
  };

  const socket = connect(Number(new URL(forbrug.url).port), "127.0.0.1");
  for (const path of ["/replikering/a", "/replikering/b", "/sogne"]) {
    socket.write(`GET ${path} HTTP/1.1\r\nHost: forbrug\r\nX-Api-Key: ${app.token}\r\n\r\n`);
  }
  await expect.poll(() => open.size).toBe(2);
  socket.destroy();
  await expect.poll(() => open.size, PATIENT).toBe(0);
  const { cache } = forbrug.runtime.gateway;
  forbrug.clock.advance(31 * 3_600_000);
  await expect.poll(() => (cache.sweep(), cache.bytes)).toBe(0);
});

it("looks up unknown tokens together, and a known one while their query hangs", async () => {
  const queries = [];
  let answer;
  const hanging = new Promise((resolve) => (answer = resolve));
  const callers = new Callers(async (tokens) => {
    queries.push(tokens.length);
    if (tokens[0] !== "known") await hanging;
    return new Map([["known", { integrationId: "checkout" }]]);
  }, Date.now);
  await callers.find("known");

  const strangers = Array.from({ length: 2_000 }, (_, n) => callers.find(`unknown ${n}`));
  await callers.forget();
  expect(await callers.find("known")).toEqual({ integrationId: "checkout" });
  answer();
  expect(new Set(await Promise.all(strangers))).toEqual(new Set([undefined]));
  expect(queries).toEqual([1, 2_000, 1]);
});

it("looks up all busy tokens again in one query", async () => {
  const queries = [];
  let nowMs = 0;
  const findCallers = async (tokens) => {
    queries.push(tokens);
    return new Map(tokens.map((token) => [token, { integrationId: token }]));
  };
  const callers = new Callers(findCallers, () => nowMs);
  await callers.find("early");
  nowMs = 150;
  await callers.find("late");

  nowMs = 200;
  await Promise.all(["early", "late", "early"].map((token) => callers.find(token)));
  expect(queries).toEqual([["early"], ["late"], ["early", "late"]]);
});
