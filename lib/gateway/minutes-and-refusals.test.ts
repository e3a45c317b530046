import { describe, expect, it } from "vitest";
import { statuses } from "@/lib/testing/app-client";
import { firstBucket, install } from "@/lib/testing/install";
import { answerOnce, holdNext } from "@/lib/testing/intercept";

describe("minute headroom", () => {
  it("ignores a late reply's higher figure, and is full again when the minute turns", async () => {
    const forbrug = await install({ plan: "hobby" });
    const app = await forbrug.connect();
    forbrug.sim.setMinuteUsed(app.key, 318);
    const { headers } = await app.call();
    expect((await firstBucket(forbrug)).minuteRemaining).toBe(41);

    void answerOnce(forbrug.sim, 200, {
      "x-ratelimit-minute-limit": 360,
      "x-ratelimit-minute-remaining": 44,
      "x-ratelimit-minute-reset": headers["x-ratelimit-minute-reset"],
    });
    await app.call();
    expect((await firstBucket(forbrug)).minuteRemaining).toBe(41);

    forbrug.clock.advance(60_000);
    expect(await firstBucket(forbrug)).toMatchObject({ minuteLimit: 360, minuteRemaining: 360 });
  });

  it("is zero until the reset after the provider's per-minute 429, which is not counted", async () => {
    const forbrug = await install({ plan: "basis", at: "2026-11-15T12:00:20Z" });
    const app = await forbrug.connect();
    forbrug.sim.setMinuteUsed(app.key, 1_700);

    expect(await app.call()).toMatchObject({ status: 429, headers: { "retry-after": "40" } });

    forbrug.clock.advance(39_000);
    expect(await firstBucket(forbrug)).toMatchObject({ used: 1, minuteRemaining: 0, state: "ok" });
    forbrug.clock.advance(1_000);
    expect((await firstBucket(forbrug)).minuteRemaining).toBe(1_700);
  });

  it("is unlimited on Enterprise", async () => {
    const forbrug = await install({ plan: "enterprise" });
    await forbrug.connect();

    expect(await forbrug.status()).toMatchObject({
      plan: "enterprise",
      buckets: [{ minuteLimit: "unlimited", minuteRemaining: "unlimited" }],
    });
  });
});

describe("a 429", () => {
  const codes = [
    "rate_limit_per_minute",
    "rate_limit_per_visitor",
    "quota_exceeded",
    "rate_limit_exceeded",
  ];
  const envelopes = [(error) => error, (error) => ({ error }), (error) => ({ detail: { error } })];

  it.each(codes)(
    "with %s is passed on and stored as a refusal, in every envelope",
    async (code) => {
      const forbrug = await install({ plan: "basis" });
      const app = await forbrug.connect();

      for (const wrap of envelopes) {
        const text = JSON.stringify(wrap({ type: "RateLimitExceededError", code, details: {} }));
        void answerOnce(forbrug.sim, 429, {}, text);
        expect(await app.call()).toMatchObject({ status: 429, text });
      }

      expect((await forbrug.usage()).total).toEqual({ calls: 1, errors: 0, refused: 3 });
      expect(await forbrug.db.read.errorDay.findMany()).toMatchObject([{ code, count: 3 }]);
    },
  );
});

describe("a reply that comes after midnight", () => {
  it("settles in the month that admitted the call", async () => {
    const forbrug = await install({ plan: "basis", at: "2026-10-31T23:59:59Z" });
    const app = await forbrug.connect();
    const held = holdNext(forbrug.sim);
    const slow = app.call();
    const response = await held;
    forbrug.clock.advance(2_000);
    await app.call();

    response.writeHead(429).end();
    await slow;

    expect((await firstBucket(forbrug)).used).toBe(1);
    expect((await forbrug.status("2026-10")).buckets[0].used).toBe(1);
  });
});

it("keeps each day's busiest minute, for the account and for each integration", async () => {
  const forbrug = await install({ plan: "basis" });
  const [one, other] = [await forbrug.connect(), await forbrug.connect()];
  for (const [a, b] of [
    [7, 1],
    [5, 6],
    [2, 2],
  ]) {
    forbrug.clock.advance(60_000);
    await Promise.all([one.burst(a), other.burst(b)]);
  }

  const peakOf = async (integration) =>
    (await forbrug.usage({ integration })).days.at(-1).busiestMinute;
  expect(await peakOf()).toEqual({ at: "2026-11-15T12:02:00.000Z", calls: 11 });
  expect(await peakOf(one.id)).toEqual({ at: "2026-11-15T12:01:00.000Z", calls: 7 });
});

it("answers 503 and forwards nothing while it cannot commit, and then recovers", async () => {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect();
  const rename = (from, to) =>
    forbrug.db.write((tx) => tx.$executeRawUnsafe(`ALTER TABLE "${from}" RENAME TO "${to}"`));

  await rename("UsageDay", "Away");
  const answers = await app.burst(10);
  expect(statuses(answers)).toEqual({ 503: 10 });
  expect(answers[0]).toMatchObject({
    headers: { "retry-after": "1" },
    json: { code: "counting_unavailable" },
  });
  expect(forbrug.sim.used(app.key)).toBe(1);

  await rename("Away", "UsageDay");
  expect((await app.call()).status).toBe(200);
  expect((await firstBucket(forbrug)).used).toBe(2);
  expect((await forbrug.usage()).total).toEqual({ calls: 2, errors: 10, refused: 0 });
});
