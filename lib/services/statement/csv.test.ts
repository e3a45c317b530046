import { expect, it } from "vitest";
import { toCsv } from "./csv";

const row = ["Søg; Århus", { micros: 1_234_500_000 }, 60_000, null, { micros: -10_000 }];

it("writes Danish Excel's CSV: a byte order mark, semicolons and decimal commas", () => {
  expect(toCsv([row], "da")).toBe('\ufeff"Søg; Århus";1234,50;60000;;-0,01\r\n');
});

it("writes English Excel's CSV", () => {
  expect(toCsv([row, ['a, "b"']], "en")).toBe(
    '\ufeff"Søg; Århus",1234.50,60000,,-0.01\r\n"a, ""b"""\r\n',
  );
});

it.each(["=1+1", "+45 kasse", "@job", "-2", " =cmd"])(
  "keeps %j from running as a formula",
  (name) => {
    expect(toCsv([[name]], "da")).toBe(`\ufeff'${name}\r\n`);
  },
);
