import { expect, it } from "vitest";
import { ApiClient } from "@/lib/testing/api-client";
import { OWNER } from "@/lib/testing/installation";
import { serving } from "@/lib/testing/serving";

const parts = serving();

it("lets in one of two who race for an invitation", async () => {
  const account = await parts.owner.createAccount("Shop");
  const token = await account.invite("viewer");
  await expect(parts.owner.json("POST", "/api/invitation", { token })).rejects.toThrow(
    "already_member",
  );
  const join = (email) =>
    new ApiClient(parts.owner.url).json("POST", "/api/invitation", {
      token,
      email,
      password: OWNER.password,
    });
  const outcomes = await Promise.allSettled([join("a@example.com"), join("b@example.com")]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await account.json("GET", "/access")).members).toHaveLength(2);
});

it("gives nobody another's login through an invitation", async () => {
  const token = await (await parts.owner.createAccount("Shop")).invite("owner");
  const body = { token, email: OWNER.email.toUpperCase(), password: "a password of my choosing" };
  await expect(
    new ApiClient(parts.owner.url).json("POST", "/api/invitation", body),
  ).rejects.toThrow("has_login");
});

it("ends a removed owner's access at once, with all that they made, and lists it", async () => {
  const account = await parts.owner.createAccount("Shop");
  const colleague = await account.addMember("colleague@example.com", "owner");
  const [script, token] = [await colleague.asScript(), await colleague.invite("owner")];
  await colleague.setBudget({ mode: "stop_at_quota" });
  const [{ id }] = (await account.json("GET", "/access")).members;
  await account.json("DELETE", `/members/${id}`);

  await expect(colleague.status()).rejects.toThrow("404");
  await expect(script.status()).rejects.toThrow("401");
  await expect(colleague.api.json("POST", "/api/invitation", { token })).rejects.toThrow(
    "invitation_spent",
  );
  await expect(colleague.api.createAccount("Mine")).rejects.toThrow("403");
  expect((await account.json("GET", "/access")).changes.slice(0, 2)).toMatchObject([
    { kind: "member_removed", by: OWNER.email, detail: { name: "colleague@example.com" } },
    { kind: "budget_set", by: "colleague@example.com" },
  ]);
});

it("keeps an owner, also when the last two leave together", async () => {
  const account = await parts.owner.createAccount("Shop");
  await expect(account.json("DELETE", "/membership")).rejects.toThrow("last_owner");
  const colleague = await account.addMember("second@example.com", "owner");
  const outcomes = await Promise.allSettled(
    [account, colleague].map((it) => it.json("DELETE", "/membership")),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});
