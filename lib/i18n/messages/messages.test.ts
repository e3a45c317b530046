import { expect, test } from "vitest";
import { problemMessages } from "../problem-text";
import { MESSAGES } from ".";

const keysOf = (messages, path = "") =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [path + key] : keysOf(value, `${path}${key}.`),
  );

test("Danish and English have the same messages", () => {
  expect(keysOf(MESSAGES.da).sort()).toEqual(keysOf(MESSAGES.en).sort());
});

test("no two problems share a code", () => {
  const codes = problemMessages("en").map(([code]) => code);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});
