import { expect, it } from "vitest";
import { parseName } from "./names";

it.each([
  ["  Web\tshop\r\n", "Web shop"],
  ["Web\u00a0\u200b shop", "Web shop"],
  ["\ufeffShop\u202e", "Shop"],
  ["A\u030arhus", "Århus"],
  ["👩\u200d💻", "👩\u200d💻"],
  ["🏠".repeat(10), "🏠".repeat(10)],
])("reads %j as %j", (typed, name) => {
  expect(parseName(typed, 10)).toEqual({ name });
});

it.each(["", " \n", "\u200b", "\u200d \u200d"])("finds no name in %j", (typed) => {
  expect(parseName(typed, 10)).toEqual({ problem: "empty" });
});

it("refuses one character too many", () => {
  expect(parseName("a".repeat(11), 10)).toEqual({ problem: "too_long" });
});
