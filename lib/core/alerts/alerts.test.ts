import { expect, it } from "vitest";
import { isPrivateHost, isPublicAddress } from "./public-address";
import { parseLevels } from "./settings";

it.each([
  "127.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "172.31.0.1",
  "192.168.0.1",
  "169.254.1.1",
  "100.64.0.1",
  "224.0.0.1",
  "255.255.255.255",
  "::",
  "::1",
  "fe80::1",
  "fd00::1",
  "::ffff:10.0.0.1",
  "::7f00:1",
  "64:ff9b::a00:1",
  "2002:a00:1::",
  "a name",
])("%s is no public address", (address) => expect(isPublicAddress(address)).toBe(false));

it.each(["93.184.216.34", "172.32.0.1", "2a02:980::1", "::ffff:93.184.216.34"])(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

it.each(["2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "LOCALHOST.", "a.localhost"])(
  "the host %s is private",
  (host) => expect(isPrivateHost(new URL(`http://${host}/`))).toBe(true),
);

it.each(["50,80,95", " 50 %; 80%  og 95 pct.", "50\u00a080 and ９５"])(
  "reads the levels %j",
  (typed) => expect(parseLevels(typed)).toEqual([50, 80, 95]),
);

it.each(["0", "101", "80.5", "-5", "eighty"])("refuses the level %j", (typed) =>
  expect(parseLevels(typed)).toBeUndefined(),
);
