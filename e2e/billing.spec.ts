import { expect, expectAccessible, OWNER, test } from "./fixtures";

const PAGE = "/dashboard/billing#budget";

test("Hobby explains grace instead of a cap", async ({ page, integration }) => {
  await integration.call();
  await page.goto(PAGE);
  await expect(page.locator("#budget")).toContainText("After 2,400, Danadresse refuses calls");
  await expect(page.getByRole("radio", { name: "Cap in kroner" })).toHaveCount(0);
  await expectAccessible(page);
});

test.describe("on Basis", () => {
  test.use({ plan: "basis" });

  test("a cap that stops traffic is warned of, and a raise serves again", async ({
    page,
    provider,
    integration,
  }) => {
    provider.setUsed(integration.providerKey, 59_998);
    for (let call = 0; call < 3; call += 1) await integration.call();
    await page.goto(PAGE);

    await page.getByRole("radio", { name: "Stop at quota" }).check();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("dialog")).toContainText("refused for Checkout");
    await expectAccessible(page);
    expect(await integration.call()).toBe(200);
    await page.getByRole("button", { name: "Save and stop calls" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(await integration.call()).toBe(429);

    await page.getByRole("radio", { name: "Cap in kroner" }).check();
    await page.getByLabel("Most overage a month").fill("5");
    await page.getByLabel("For this month only").check();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("Then it goes back to stop at quota.")).toBeVisible();
    await expect(page.getByRole("listitem").filter({ hasText: OWNER.email })).toHaveCount(2);
    expect(await integration.call()).toBe(200);
  });

  test("a bad amount gets a message at the field, and changes nothing", async ({
    page,
    account,
    integration,
  }) => {
    await integration.call();
    await account.setBudget({ mode: "cap_dkk", capDkk: "12.50" });
    await page.goto(PAGE);
    const field = page.getByLabel("Most overage a month");
    for (const [typed, message] of [
      ["", "Enter an amount"],
      ["-5", "negative"],
      ["1e9", "not an amount"],
      ["1.000", "ambiguous"],
    ]) {
      await field.fill(typed!);
      await page.getByRole("button", { name: "Save" }).click();
      await expect(field).toHaveAccessibleDescription(new RegExp(message!));
    }
    expect(await account.json("GET", "/budget")).toMatchObject({ capDkk: "12.50" });
  });

  test("a cap of 12.3450 is shown so that it can be saved again", async ({
    page,
    account,
    integration,
  }) => {
    await integration.call();
    await account.setBudget({ mode: "cap_dkk", capDkk: "12.3450" });
    await page.goto(PAGE);
    await expect(page.getByLabel("Most overage a month")).toHaveValue("12.3450");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    expect(await account.json("GET", "/budget")).toMatchObject({ capDkk: "12.345" });
  });

  test("a share shows beside the cap, and says when it has stopped its app", async ({
    page,
    provider,
    account,
    integration,
  }) => {
    await account.setBudget({ mode: "cap_dkk", capDkk: "0.05" });
    await account.json("PATCH", `/integrations/${integration.id}`, { capSharePercent: 40 });
    provider.setUsed(integration.providerKey, 59_998);
    for (let call = 0; call < 12; call += 1) await integration.call();
    await page.goto(PAGE);
    const shares = page.locator("#shares");
    await expect(shares).toContainText("Spent DKK 0.01 of DKK 0.02, with DKK 0.01 left");
    await expect(shares).not.toContainText("Stopped");

    for (let call = 0; call < 10; call += 1) expect(await integration.call()).toBe(200);
    expect(await integration.call()).toBe(429);
    await expect(shares).toContainText("Stopped");
    await expectAccessible(page);
    await page.goto("/dashboard/usage");
    await expect(page.getByText("an app has spent its share of the cap")).toBeVisible();
    await expect(page.getByText("stopped at its share of the cap")).toBeVisible();
    await page.getByRole("link", { name: "Go to keys" }).click();
    await expect(page.getByText("Its share of the cap is spent")).toBeVisible();
  });

  test("a corrected quota and price come back with their plan", async ({ page, integration }) => {
    await integration.call();
    await page.goto("/dashboard/settings");
    const form = page.getByRole("form", { name: "Plan, quotas and prices" });
    const [quota, price] = [
      form.getByLabel("MCP calls a month"),
      form.getByLabel("Extra API call"),
    ];
    async function save() {
      const request = page.waitForRequest("**/terms");
      await form.getByRole("button", { name: "Save" }).click();
      await expect(form.getByText("Saved", { exact: true })).toBeVisible();
      return (await request).postDataJSON();
    }

    await quota.fill("many");
    await form.getByRole("button", { name: "Save" }).click();
    await expect(quota).toHaveAccessibleDescription(/whole number/);
    await expectAccessible(page);
    await quota.fill("7.500");
    await price.fill("0,002");
    expect(await save()).toEqual({ mcpQuota: 7_500, apiPriceDkk: "0.002" });

    for (const [plan, calls, dkk] of [
      ["pro", "25,000", "0.001"],
      ["basis", "7,500", "0.002"],
    ]) {
      await form.getByLabel("Plan", { exact: true }).selectOption(plan);
      expect(await save()).toEqual({ plan });
      await expect(quota).toHaveValue(calls);
      await expect(price).toHaveValue(dkk);
    }
  });

  test("terms that would stop calls or lift the cap are asked about first", async ({
    page,
    provider,
    account,
    integration,
  }) => {
    provider.setUsed(integration.providerKey, 30_000);
    for (let call = 0; call < 2; call += 1) await integration.call();
    await account.setBudget({ mode: "cap_dkk", capDkk: "20" });
    await page.goto("/dashboard/settings");
    const form = page.getByRole("form", { name: "Plan, quotas and prices" });
    const dialog = page.getByRole("dialog");

    await form.getByLabel("API calls a month").fill("6000");
    await form.getByRole("button", { name: "Save" }).click();
    await expect(dialog).toContainText("the next call is refused for Checkout");
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Cancel" }).click();
    expect(await integration.call()).toBe(200);

    await form.getByLabel("API calls a month").fill("60000");
    await form.getByLabel("Extra API call").fill("0");
    await form.getByRole("button", { name: "Save" }).click();
    await dialog.getByRole("button", { name: "Save and switch the cap off" }).click();
    await expect(form.getByText("Saved", { exact: true })).toBeVisible();
    expect(await account.json("GET", "/terms")).toMatchObject({ apiPriceDkk: "0.00" });
  });

  test("a double click sends one change, of only what was changed", async ({
    page,
    account,
    integration,
  }) => {
    await integration.call();
    const sent = [];
    page.on("request", (request) => {
      if (/PUT|PATCH/.test(request.method())) sent.push(request.postDataJSON());
    });
    async function saveTwice(form) {
      await form.getByRole("button", { name: "Save" }).evaluate((button) => {
        button.click();
        button.click();
      });
      await expect(form.getByText("Saved", { exact: true })).toBeVisible();
    }

    await page.goto(PAGE);
    await page.getByRole("radio", { name: "Stop at quota" }).check();
    await saveTwice(page.locator("#budget"));

    await page.goto("/dashboard/settings");
    await page.getByLabel("Monthly fee").fill("79");
    await account.json("PATCH", "/terms", { apiPriceDkk: "0.002" });
    await saveTwice(page.getByRole("form", { name: "Plan, quotas and prices" }));
    expect(sent).toEqual([{ mode: "stop_at_quota", capDkk: null }, { feeDkk: "79.00" }]);
    await expect(page.getByLabel("Extra API call")).toHaveValue("0.002");
  });

  test("the total says what it cannot know of a key first seen in overage", async ({
    page,
    provider,
    account,
  }) => {
    const key = provider.addKey();
    provider.setUsed(key, 70_000);
    const { id } = await account.connect("Checkout", key);
    await account.setBudget({ mode: "cap_dkk", capDkk: "20" });
    await page.goto(PAGE);
    const total = page.locator("#total");
    await expect(total).toContainText(/at least DKK\s89\.00/);
    await expect(total).toContainText(/at most DKK\s20\.00/);

    await account.json("PUT", "/overage", { overageDkk: "10" });
    await expect(total).toContainText("counted on from your correction");
    await expect(total).toContainText(/DKK\s99\.00/);
    await expect(total).not.toContainText(/at least|at most|past the quota/);

    await account.json("PATCH", `/integrations/${id}`, { capSharePercent: 0 });
    await expect(total).toContainText("0for Checkout, within its share");
  });

  test.describe("in Danish", () => {
    test.use({ locale: "da-DK" });

    test("what is spent and what is left add up to the cap", async ({
      page,
      account,
      integration,
    }) => {
      await integration.call();
      await account.setBudget({ mode: "cap_dkk", capDkk: "1.25" });
      await account.json("PUT", "/overage", { overageDkk: "1.005" });
      await page.goto(PAGE);
      for (const text of ["1,01 kr.", "0,24 kr.", "af 1,25 kr."]) {
        await expect(page.getByText(text, { exact: true })).toBeVisible();
      }
    });

    test("1.000 is a thousand", async ({ page, account, integration }) => {
      await integration.call();
      await page.goto(PAGE);
      await page.getByRole("radio", { name: "Loft i kroner" }).check();
      await page.getByLabel("Højeste overforbrug").fill("1.000");
      await expect(page.getByText("Læst som 1.000,00 kr.")).toBeVisible();
      await page.getByRole("button", { name: "Gem" }).click();
      await expect(page.getByText("Gemt")).toBeVisible();
      expect(await account.json("GET", "/budget")).toMatchObject({ capDkk: "1000.00" });
    });
  });
});
