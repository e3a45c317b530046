import fc from "fast-check";
import { expect, it } from "vitest";
import { csvDownload } from "./download";

const HEADER = /^attachment; filename="([a-z\d-]+\.csv)"; filename\*=UTF-8''([\w%-]+\.csv)$/;

function namesFor(name, isDemo = false) {
  const { headers } = csvDownload("", { name, isDemo }, "usage-2026-11");
  const [, plain, encoded] = HEADER.exec(headers.get("content-disposition"));
  return [plain, decodeURIComponent(encoded)];
}

it.each([
  ["Blåbær & Søn ApS", "-blaabaer-soen-aps", "-blåbær-søn-aps"],
  ["A\u030arhus Café", "-aarhus-cafe", "-århus-café"],
  ['../"a";\r\nb.exe', "-a-b-exe", "-a-b-exe"],
  ["東京 商店", "", "-東京-商店"],
  ["🛒 !", "", ""],
])("names a file for the account %j", (name, ...endings) => {
  expect(namesFor(name)).toEqual(endings.map((ending) => `forbrug-usage-2026-11${ending}.csv`));
});

it("marks a demo's file", () => {
  expect(namesFor("Shop", true)[0]).toBe("forbrug-demo-usage-2026-11-shop.csv");
});

it("makes a name that a file system takes, of any text", () => {
  const isSafe = fc.property(fc.string({ unit: "binary", maxLength: 300, size: "max" }), (text) => {
    for (const name of namesFor(text, true)) {
      expect(name).toMatch(/^[\p{L}\p{M}\p{N}-]+\.csv$/u);
      expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
    }
  });
  fc.assert(isSafe, { seed: 1 });
});
