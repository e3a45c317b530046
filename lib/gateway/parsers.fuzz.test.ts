import { unescape } from "node:querystring";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bucketStatuses } from "@/lib/core/ledger/bucket-status";
import { endpointOf } from "@/lib/core/provider/endpoints";
import { PROVIDER_CODES } from "@/lib/core/provider/error-codes";
import { exactDkk } from "@/lib/core/billing/money";
import { parseProviderError } from "@/lib/core/provider/provider-error";
import { readReply } from "@/lib/core/provider/reading";
import { settle } from "@/lib/core/ledger/settlement";
import { listedTerms } from "@/lib/core/billing/terms";
import { admit } from "@/lib/core/ledger/admission";
import { parseApiAmount, parseTypedAmount } from "@/lib/core/input/typed-amount";
import { parseTarget } from "./target";
const SEEDED = { seed: 2_400, numRuns: 3_000 };
const madeOf = (...parts) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...parts) },
        fc.string({ maxLength: 2, unit: "binary" }),
      ),
      { maxLength: 9 },
    )
    .map((all) => all.join(""));

it("lets no path out of its endpoint, however a server decodes it", () => {
  const tail = madeOf(
    "/",
    ".",
    "..",
    "%2e",
    "%2E",
    "%252e",
    "%2f",
    "%5c",
    "\\",
    ";",
    "%",
    "api/v1/keys",
  );
  const staysIn = fc.property(tail, (rest) => {
    let { path } = parseTarget(`/adresser/${rest}`);
    if (!endpointOf(path)) return;
    for (let round = 0; round < 4; round += 1, path = unescape(path)) {
      expect(new URL(`http://provider${path}`).pathname).toMatch(/^\/adresser\//);
    }
  });
  fc.assert(staysIn, SEEDED);
});

it("forwards no api_key, however it is spelt", () => {
  const query = madeOf(
    "api_key",
    "%61pi_key",
    "api%5Fkey",
    "api_ke%79",
    "=",
    "&",
    "q",
    "token",
    "%",
    "+",
  );
  const removed = fc.property(query, (search) => {
    const forwarded = parseTarget(`/adresser?${search}`).forwarded.slice("/adresser?".length);
    expect(new URLSearchParams(`&${forwarded}`).getAll("api_key").join("")).toBe("");
  });
  fc.assert(removed, SEEDED);
});

it("keeps the books in whole numbers whatever the headers say", () => {
  const value = fc.oneof(
    fc.nat(70_000).map(String),
    madeOf("-", "1", "9999999", ".", "e", "NaN", "unlimited", "true", " "),
    fc.constant(["1", "2"]),
  );
  const names = [
    "limit",
    "remaining",
    "reset",
    "minute-limit",
    "minute-remaining",
    "minute-reset",
  ].map((name) => `x-ratelimit-${name}`);
  const headers = fc.dictionary(
    fc.constantFrom(...names, "x-quota-grace", "x-quota-remaining"),
    value,
  );
  const replies = fc.array(fc.record({ status: fc.constantFrom(200, 404, 429, 502), headers }));
  const nowMs = Date.parse("2026-11-15");
  const sound = fc.property(replies, (all) => {
    const book = {
      month: "2026-11",
      budget: { mode: "none" },
      terms: listedTerms("basis"),
      counters: [],
      integrations: [],
    };
    for (const reply of all)
      settle(
        book,
        admit(book, { integrationId: "a", keyId: "a", channel: "api", isKeyCheck: true }, nowMs),
        readReply(reply, nowMs),
        nowMs,
      );
    for (const { used, limit, outside, minute } of bucketStatuses(book, nowMs)) {
      const figures = [
        used,
        limit,
        outside,
        minute.remaining === Infinity ? 0 : (minute.remaining ?? 0),
      ];
      expect(figures.filter((n) => !(Number.isInteger(n) && n >= 0 && n < 2 ** 31))).toEqual([]);
    }
  });
  fc.assert(sound, { ...SEEDED, numRuns: 500 });
});

it("reads any body without throwing, and finds only codes that it knows", () => {
  const code = fc.oneof(fc.constantFrom(...PROVIDER_CODES), fc.string());
  const body = fc.oneof(
    fc.string(),
    fc.json(),
    fc.record({ code, details: fc.jsonValue() }).map(JSON.stringify),
  );
  fc.assert(
    fc.property(body, (text) =>
      [undefined, ...PROVIDER_CODES].includes(parseProviderError(text).code),
    ),
    SEEDED,
  );
});

it("reads an amount as a problem, or as a figure that reads back the same", () => {
  const typed = madeOf("0", "1", "234", "999", ".", ",", " ", "-", "kr.", "DKK", "e", "'");
  const readsBack = fc.property(typed, fc.constantFrom("da", "en"), (text, language) => {
    const amount = parseTypedAmount(text, language);
    if ("micros" in amount) expect(parseApiAmount(exactDkk(amount.micros))).toEqual(amount);
  });
  fc.assert(readsBack, SEEDED);
});
