import { expect, it } from "vitest";
import { checkNodeVersion } from "./node-version";

it.each(["20.19.0", "22.12.0", "24.18.1", "24.22.0", "26.0.0"])("accepts Node.js %s", (version) => {
  expect(() => checkNodeVersion(version)).not.toThrow();
});

it.each([
  ...["18.20.8", "20.18.3", "21.7.3", "22.11.0"].map((version) => [version, /needs Node.js 20.19/]),
  ...["24.19.0", "24.20.1", "24.21.0"].map((version) => [version, /can abort.*Use Node.js 26/]),
])("refuses Node.js %s", (version, reason) => {
  expect(() => checkNodeVersion(version)).toThrow(reason);
});
