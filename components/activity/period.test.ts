import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, HOUR_MS } from "@/lib/core/periods";
import { createFormat } from "@/lib/i18n/format";
import { dayAt, lengthOf, spanOfDay } from "./calendar";
import { periodOf, spanQuery } from "./period";

const zone = (name) => createFormat("en", name);
const read = (query) =>
  periodOf(new URLSearchParams(query), zone("Europe/Copenhagen"), Date.parse("2026-11-18T09:00Z"));

test.each([
  ["Europe/Copenhagen", "2026-03-29", "2026-03-28T23:00Z", 23],
  ["Europe/Copenhagen", "2026-10-25", "2026-10-24T22:00Z", 25],
  ["America/Santiago", "2026-09-06", "2026-09-06T04:00Z", 23],
  ["Asia/Kolkata", "2026-11-17", "2026-11-16T19:00Z", 24],
])("in %s, %s begins at %s and has %i hours", (name, day, from, hours) => {
  const span = spanOfDay(zone(name), day);
  expect([spanQuery(span).from, lengthOf(span) / HOUR_MS]).toEqual([from, hours]);
});

test("in any zone, a day's first and last moments are on that day", () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone")).map(zone);
  const property = fc.property(zones, fc.nat(365), (it, days) => {
    const day = addDays("2026-01-01", days);
    const { fromMs, untilMs } = spanOfDay(it, day);
    expect([fromMs - 1, fromMs, untilMs - 1].map((ms) => dayAt(it, ms))).toEqual([
      addDays(day, -1),
      day,
      day,
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  "from=2026-11-17T13:00:00.000Z&to=2026-11-17T14:00:00.000Z",
  "from=2026-11-17T14:00+01:00&to=2026-11-17T15:00%2B01:00",
  "from=2026-11-17 14:00&to=2026-11-17T15:00",
])("%s is one hour", (query) =>
  expect(read(query)).toMatchObject({ unit: "hour", fromMs: Date.parse("2026-11-17T13:00Z") }),
);

test.each([
  "day=2026-02-30",
  "day=yesterday",
  "from=2026-11-17&to=2026-11-16",
  "from=2026-11-17T25:00Z",
  "to=1",
])("%s falls back to today, and says so", (query) =>
  expect(read(query)).toMatchObject({ day: "2026-11-18", isFallback: true }),
);

test.each([
  ["from=2026-11-16T23:00Z&to=2026-11-17T23:00Z", "day", "2026-11-17"],
  ["from=2026-10-24T22:00Z&to=2026-10-25T23:00Z", "day", "2026-10-25"],
  ["from=2026-11-17T00:00Z&to=2026-11-18T00:00Z", "range", "2026-11-17"],
])("%s is a %s", (query, unit, day) => expect(read(query)).toMatchObject({ unit, day }));
