import { expect, it } from "vitest";
import { serving } from "@/lib/testing/serving";

const parts = serving();

it("refuses a field that a route does not take, names it, and changes nothing", async () => {
  const account = await parts.owner.createAccount("Shop");
  const { id } = await account.connect("Checkout", parts.sim.addKey());
  const simulation = { plan: "basis", month: "2026-11", budget: { mode: "none", cap: 5 } };

  for (const [method, path, body, field] of [
    ["PUT", "/overage", { overageDkk: "5", month: "2026-10" }, "month"],
    ["PUT", "/budget", { mode: "cap_dkk", capDkk: "5", thisMonth: true }, "thisMonth"],
    ["POST", "/simulation", simulation, "budget.cap"],
    ["PATCH", `/integrations/${id}`, { limit: 5 }, "limit"],
    ["DELETE", `/integrations/${id}`, { keepKey: true }, "keepKey"],
  ]) {
    const request = { method, body: JSON.stringify(body) };
    const reply = await parts.owner.fetch(`/api/accounts/${account.id}${path}`, request);
    expect(reply.status, path).toBe(400);
    expect(await reply.json()).toEqual({
      error: { code: "unknown_field", field, message: expect.stringContaining(`“${field}”`) },
    });
  }
  expect(await account.status()).toMatchObject({
    overageDkk: "0.000",
    budget: { mode: "none" },
    keys: [{ name: "Checkout" }],
  });
});
