import { expect, it } from "vitest";
import { MINUTE_MS, startMs } from "@/lib/core/periods";
import { install } from "@/lib/testing/install";
import { shopDay } from "../shop-day";

const OUTAGE = { fromMs: 19 * 60 * MINUTE_MS, untilMs: (19 * 60 + 10) * MINUTE_MS };
const isDuringOutage = (atMs) => atMs >= OUTAGE.fromMs && atMs < OUTAGE.untilMs;

/** A provider that counts each call it receives, and for ten minutes of the evening answers none. */
it("a shop's day with a ten-minute outage, through Forbrug and directly", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-11-16T00:00:00Z" });
  const { sim, clock } = forbrug;
  const app = await forbrug.connect();
  const sinceMidnight = () => clock.now() - startMs("2026-11-16");
  const billed = { day: 0, outage: 0 };
  sim.intercept = ({ url }, response) => {
    billed.day += 1;
    if (isDuringOutage(sinceMidnight())) {
      billed.outage += 1;
      return Boolean(response.writeHead(504).end());
    }
    if (url.startsWith("/autocomplete")) response.setHeader("cache-control", "max-age=60");
    return Boolean(response.end("[]"));
  };

  const requests = shopDay();
  const answered = { day: 0, outage: 0 };
  for (const { atMs, path } of requests) {
    clock.advance(Math.round(atMs) - sinceMidnight());
    const { status, headers, json } = await app.call(path);
    if (status === 200) answered.day += 1;
    if (status === 200 && isDuringOutage(sinceMidnight())) answered.outage += 1;
    if (status !== 200)
      expect([headers["access-control-allow-origin"], typeof json.code]).toEqual(["*", "string"]);
    if (atMs < OUTAGE.fromMs || atMs > OUTAGE.untilMs + 5_000) expect(status).toBe(200);
  }

  const during = requests.filter(({ atMs }) => isDuringOutage(Math.round(atMs))).length;
  console.table({
    directly: {
      "in the outage": during,
      answered: 0,
      sent: during,
      "sent all day": requests.length,
    },
    Forbrug: {
      "in the outage": during,
      answered: answered.outage,
      sent: billed.outage,
      "sent all day": billed.day,
    },
  });
  expect(answered.outage).toBeGreaterThan(0);
  expect(billed.outage).toBeLessThan(during);
});
