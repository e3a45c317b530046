import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ plan: "basis" });

test("a simulated cap is saved with one click, and the gateway stops there", async ({
  page,
  provider,
  integration,
}) => {
  provider.setUsed(integration.providerKey, 59_999);
  await integration.call();
  await page.goto("/dashboard/billing");
  await expect(page.getByText("Rough", { exact: true })).toBeVisible();
  const simulation = page.locator("#simulation");
  await expect(simulation.getByRole("button", { name: "Use this: Stop at quota" })).toBeEnabled();
  await expect(simulation.locator("option:checked").first()).toHaveText(
    "This month and its forecast",
  );
  await expect(simulation.getByText("Rough estimate", { exact: true })).toBeVisible();
  await simulation.getByLabel("Traffic", { exact: true }).selectOption("typed");
  await simulation.getByLabel("Calls a month").fill("90 000");
  await expect(simulation.getByRole("listitem", { name: "No cap" })).toContainText("119.00");

  await simulation.getByLabel("Scale the traffic").fill("200");
  await simulation.getByLabel("One-day spike").fill("10 000");
  await expect(simulation.getByRole("listitem", { name: "No cap" })).toContainText("219.00");
  await simulation.getByLabel("Cap to try").fill("0.005");
  await expect(simulation.getByRole("listitem", { name: /^Cap of/ })).toContainText("60,005");
  await expectAccessible(page);

  await simulation.getByRole("button", { name: /^Use this: Cap of/ }).click();
  await expect(simulation.getByRole("listitem", { name: /^Cap of/ })).toContainText("In use");
  const statuses = [];
  for (let call = 0; call < 6; call += 1) statuses.push(await integration.call());
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test("during a raise, a simulated cap is saved for the month or for good, as the owner says", async ({
  page,
  account,
  integration,
}) => {
  await integration.call();
  await account.json("PUT", "/budget", { mode: "cap_dkk", capDkk: "20" });
  await account.json("PUT", "/budget", { mode: "cap_dkk", capDkk: "40", thisMonthOnly: true });
  await page.goto("/dashboard/billing");
  const simulation = page.locator("#simulation");
  await expect(simulation.getByRole("button", { name: "Use this: Stop at quota" })).toBeEnabled();

  async function use(amount, answer) {
    await simulation.getByLabel("Cap to try").fill(amount);
    await simulation.getByRole("button", { name: /^Use this: Cap of/ }).click();
    await page.getByRole("dialog").getByRole("button", { name: answer }).click();
    await expect(simulation.getByRole("listitem", { name: /^Cap of/ })).toContainText("In use");
    return account.json("GET", "/budget");
  }
  expect(await use("30", "This month only")).toMatchObject({
    capDkk: "20.00",
    raisedCapDkk: "30.00",
  });
  expect(await use("35", "From now on")).toMatchObject({ capDkk: "35.00", raisedCapDkk: null });
});

test("the simulation names the app that stops first, and warns of a fast spike", async ({
  page,
  account,
  integration,
}) => {
  await integration.call();
  await account.json("PATCH", `/integrations/${integration.id}`, { monthlyLimit: 5_000 });
  await page.goto("/dashboard/billing");
  const simulation = page.locator("#simulation");
  await expect(simulation.getByRole("button", { name: "Use this: Stop at quota" })).toBeEnabled();
  await simulation.getByLabel("Traffic", { exact: true }).selectOption({ index: 0 });
  await simulation.getByLabel("One-day spike").fill("20 000");
  await expect(simulation.getByRole("listitem", { name: "No cap" })).toContainText(
    "is stopped first, by its monthly limit",
  );

  const warning = simulation.getByText("The spike would pass the minute limit");
  await expect(warning).toBeHidden();
  await simulation.getByLabel("Lasting").selectOption("10 minutes");
  await expect(warning).toBeVisible();
  await expectAccessible(page);
});

test("the job planner answers in minutes and kroner", async ({ page, provider, integration }) => {
  provider.setUsed(integration.providerKey, 34_999);
  await integration.call();
  await page.goto("/dashboard/billing");
  await expect(page.getByRole("button", { name: "Save" })).toBeEnabled();
  await page.getByRole("link", { name: "Plan a job or a change of plan" }).click();
  await page.getByLabel("Size of the job").fill("40.000");
  await expect(page.getByText("24 minutes")).toBeVisible();
  await expect(page.getByText(/^DKK\s15\.00$/)).toBeVisible();
  await expectAccessible(page);
});

test("the advice waits for traffic, but prices a volume that is typed", async ({
  page,
  integration,
}) => {
  await integration.call();
  await page.goto("/dashboard/billing");
  await expect(page.getByRole("button", { name: "Save" })).toBeEnabled();
  await page.getByRole("link", { name: "Plan a job or a change of plan" }).click();
  const advice = page.locator("#advice");
  await expect(advice).toContainText("Too little traffic to advise on");
  await expect(advice.getByRole("table")).toHaveCount(0);
  await advice.getByLabel("Traffic", { exact: true }).selectOption("typed");
  await advice.getByLabel("Calls a month").fill("300 000");
  await expect(advice).toContainText(/Pro would save you DKK\s50\.00 a month/);
});

test("a raise that the page has not seen is asked about too", async ({
  page,
  account,
  integration,
}) => {
  await integration.call();
  await account.json("PUT", "/budget", { mode: "cap_dkk", capDkk: "20" });
  const seen = await account.json("GET", "/budget");
  await page.route("**/budget", (route) =>
    route.request().method() === "GET" ? route.fulfill({ json: seen }) : route.continue(),
  );
  await page.goto("/dashboard/billing");
  await account.json("PUT", "/budget", { mode: "cap_dkk", capDkk: "40", thisMonthOnly: true });
  const unchanged = { capDkk: "20.00", raisedCapDkk: "40.00" };

  await page.getByRole("button", { name: "Use this: No cap" }).click();
  await expect(page.getByRole("dialog")).toContainText(/raised to DKK\s40\.00/);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect(await account.json("GET", "/budget")).toMatchObject(unchanged);

  await page.getByLabel("Most overage a month").fill("30");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "This month only" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await account.json("GET", "/budget")).toMatchObject({
    ...unchanged,
    raisedCapDkk: "30.00",
  });
});

test("the JSON API simulates a typed month", async ({ account }) => {
  const input = {
    plan: "basis",
    budget: { mode: "cap_dkk", capDkk: "10" },
    month: "2026-11",
    dailyCalls: Array(30).fill(3000),
  };
  expect(await account.json("POST", "/simulation", input)).toMatchObject({
    served: 70_000,
    refused: 20_000,
    firstRefusalDate: "2026-11-24",
    billDkk: "99.00",
  });
  await expect(account.json("POST", "/simulation", { ...input, dailyCalls: [-1] })).rejects.toThrow(
    "dailyCalls.0",
  );
});

test("a statement and its exports keep names as text", async ({ page, provider, account }) => {
  for (const name of ["=1+1", "<img src=x>"]) await account.connect(name, provider.addKey());
  await page.goto("/dashboard/billing/statement");
  await expect(page.getByRole("rowheader", { name: "<img src=x>" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Total/ })).toContainText("111.25");
  await expectAccessible(page);

  for (const name of ["Statement as CSV", "Daily usage as CSV"]) {
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name }).click();
    expect(await readFile(await (await download).path(), "utf8")).toMatch(/^\ufeff[^]*,'=1\+1,/);
  }
});
