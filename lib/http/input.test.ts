import { expect, it } from "vitest";
import { z } from "zod";
import { parseBody } from "./input";

const schema = z.object({
  name: z.string().default(""),
  budget: z.object({ mode: z.string() }).nullish(),
  days: z.array(z.object({ calls: z.int() })).optional(),
  strict: z.strictObject({}).optional(),
});

it.each([
  ['{ "month": "2026-10" }', "month"],
  ['{ "month": null }', "month"],
  ['{ "budget": { "mode": "none", "cap": 5 } }', "budget.cap"],
  ['{ "days": [{ "calls": 1 }, { "calls": 1, "day": 2 }] }', "days.1.day"],
  ['{ "strict": { "extra": 1 } }', "strict.extra"],
  ['{ "constructor": 1 }', "constructor"],
  ['{ "__proto__": {} }', "__proto__"],
])("refuses %s, and names %s", (json, field) => {
  expect(() => parseBody(schema, JSON.parse(json), "en")).toThrow(
    expect.objectContaining({ status: 400, code: "unknown_field", field }),
  );
});

it("takes a body of known fields", () => {
  const body = { budget: null, days: [{ calls: 1 }] };
  expect(parseBody(schema, body, "en")).toEqual({ ...body, name: "" });
});
