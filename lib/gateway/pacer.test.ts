import { buffer } from "node:stream/consumers";
import { expect, it } from "vitest";
import { statuses } from "@/lib/testing/app-client";
import { install } from "@/lib/testing/install";
import { holdNext } from "@/lib/testing/intercept";
import { MOST_WAITING } from "./pacer";

async function batch(options) {
  const forbrug = await install(options);
  const job = await forbrug.connect({ name: "Import" });
  await forbrug.configure(job, { batch: true });
  const waiting = (count) =>
    expect.poll(() => forbrug.runtime.gateway.pacer.waiting, { timeout: 20_000 }).toBe(count);
  /** Lets the clock run for as long as a request waits. */
  async function hurried(work) {
    const timer = setInterval(
      () => forbrug.runtime.gateway.pacer.waiting && forbrug.clock.advance(10_000),
      60,
    );
    return work.finally(() => clearInterval(timer));
  }
  return { forbrug, job, waiting, hurried, sim: forbrug.sim };
}

it.each([1, 50])(
  "imports 1,000 calls on Hobby, %i at a time, in four minutes beside a checkout",
  async (atOnce) => {
    const { forbrug, job, waiting } = await batch();
    const checkout = await forbrug.connect();
    const importing = job.burst(1_000, atOnce);
    for (let minute = 1; minute < 4; minute += 1) {
      await waiting(atOnce);
      expect(statuses(await checkout.burst(70))).toEqual({ 200: 70 });
      const before = forbrug.sim.used(job.key);
      forbrug.clock.advance(61_000);
      await expect.poll(() => forbrug.sim.used(job.key)).toBeGreaterThan(before + atOnce);
    }
    expect(statuses(await importing)).toEqual({ 200: 1_000 });
    expect((await forbrug.usage()).total).toEqual({ calls: 1_212, errors: 0, refused: 0 });
  },
);

it("never sends a request whose client has gone", async () => {
  const { forbrug, job, waiting, sim } = await batch();
  sim.setMinuteUsed(job.key, 300);
  await job.call();
  const leaving = new AbortController();
  const left = job.call(undefined, { signal: leaving.signal }).catch(() => "left");
  await waiting(1);
  leaving.abort();
  await Promise.all([left, waiting(0)]);
  forbrug.clock.advance(61_000);
  await job.call();
  expect(sim.used(job.key)).toBe(3);
  expect((await forbrug.usage()).total).toEqual({ calls: 3, errors: 0, refused: 0 });
});

it("overflows as rate_limit_per_minute, and answers those that wait when it shuts down", async () => {
  const { forbrug, job, waiting, sim } = await batch();
  sim.setMinuteUsed(job.key, 300);
  await job.call();
  const request = () => ({
    method: "GET",
    target: "/replikering/x",
    headers: { "x-api-key": job.token },
    body: null,
  });
  const queued = Array.from({ length: MOST_WAITING }, () =>
    forbrug.runtime.gateway.handle(request()),
  );
  await waiting(MOST_WAITING);
  expect(await job.call()).toMatchObject({
    status: 429,
    headers: { "retry-after": "60" },
    json: { code: "rate_limit_per_minute" },
  });
  forbrug.runtime.gateway.pacer.close();
  expect(statuses(await Promise.all(queued))).toEqual({ 429: MOST_WAITING });
});

it.each([
  ["GET", 503, {}, 5],
  ["GET", 503, { "retry-after": "600" }, 1],
  ["GET", 500, {}, 1],
  ["POST", 503, {}, 1],
  ["POST", 429, { "retry-after": "2" }, 5],
])("tries a %s that gets %i %j %i times", async (method, status, headers, tries) => {
  const { forbrug, job, hurried, sim } = await batch();
  let received = 0;
  sim.intercept = (_, response) => (
    (received += 1),
    response.writeHead(status, headers).end(),
    true
  );
  const body = method === "POST" ? "{}" : undefined;
  expect((await hurried(job.call("/datavask/adresser", { method, body }))).status).toBe(status);
  expect(received).toBe(tries);
  const { errors, refused } = (await forbrug.usage()).total;
  expect(errors + refused).toBe(1);
});

it("does not retry quota_exceeded", async () => {
  const { job, sim, hurried } = await batch();
  sim.setUsed(job.key, 2_400);
  let attempts = 0;
  sim.onRequest = () => (attempts += 1);
  expect((await hurried(job.call())).json.code).toBe("quota_exceeded");
  expect(attempts).toBe(1);
});

it.each([300_000, 3_000_000])(
  "streams an upload of %i bytes, and refuses it rather than let it wait",
  async (bytes) => {
    const { job, sim } = await batch();
    const upload = () =>
      job.call("/api/v1/bulk/cleanse", { method: "POST", body: Buffer.alloc(bytes) });
    const [held, sent] = [holdNext(sim), upload()];
    const response = await held;
    response.end(String((await buffer(response.req)).length));
    expect((await sent).json).toBe(bytes);
    sim.setMinuteUsed(job.key, 300);
    await job.call();
    expect((await upload()).json.error.code).toBe("rate_limit_per_minute");
    expect((await upload()).status).toBe(429);
  },
);

it("is not held up for ever by calls that died with their process", async () => {
  const { forbrug, job } = await batch();
  const checkout = await forbrug.connect();
  await forbrug.db.write((tx) => tx.counter.updateMany({ data: { inFlight: 300 } }));
  await forbrug.restart();
  for (let round = 0; round < 3; round += 1) {
    forbrug.clock.advance(10 * 60_000);
    await checkout.call();
  }
  await forbrug.configure(job, { monthlyLimit: 9 });
  expect((await job.call()).status).toBe(200);
});
