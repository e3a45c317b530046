import { expect, it } from "vitest";
import { parseProviderKey } from "./provider-key";

it.each([
  " dawa_live_Ab12-cd34 ",
  '"dawa_live_Ab12-cd34",',
  "“dawa_live_Ab12-cd34”",
  "dawa_live_Ab12\r\n-cd34\n",
  "\ufeffdawa_live_Ab12-cd34\u200b",
  "DANADRESSE_API_KEY='dawa_live_Ab12-cd34'",
  "X-Api-Key: dawa_live_Ab12-cd34",
])("finds the key in %j", (pasted) => {
  expect(parseProviderKey(pasted)).toEqual({ key: "dawa_live_Ab12-cd34", kind: "live" });
});

it.each(["", "dawa_live_", "sk_live_abc", "dawa_live_••••cd34"])("finds none in %j", (pasted) => {
  expect(parseProviderKey(pasted)).toBeUndefined();
});
