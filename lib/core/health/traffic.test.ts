import { expect, it } from "vitest";
import { isFailing, requestsOf, volumeExceeded } from "./traffic";

const days = (...calls) => calls.map((count) => ({ calls: count, errors: 0, refused: 0 }));

it.each([
  ["a small shop's good day", 400, days(20, 20, 20, 20, 20, 20, 20), 0],
  ["a runaway job", 4_000, days(900, 900, 900, 900, 900, 900, 900), 1],
  ["a weekly import", 9_000, days(8_000, 900, 900, 900, 900, 900, 900), 0],
  ["a new account", 9_000, days(100, 100), 0],
])("volume: %s", (_, today, earlier, alerts) =>
  expect(volumeExceeded(today, earlier) !== undefined).toBe(alerts === 1),
);

it("allows for an app's usual share of errors", () => {
  expect(isFailing(30, 100, [{ calls: 1_000, errors: 10 }])).toBe(true);
  expect(isFailing(30, 100, [{ calls: 1_000, errors: 250 }])).toBe(false);
});

it("counts each request once, whether or not its error was a call", () => {
  const failures = Object.entries({
    not_found: 3,
    provider_timeout: 2,
    http_503: 5,
    provider_down: 72,
    invalid_api_key: 4,
    http_429: 6,
  }).map(([code, count]) => ({ code, count }));
  expect(requestsOf({ calls: 45, hits: 10, errors: 86, refused: 6 }, failures)).toBe(142);
});
