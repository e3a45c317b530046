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

  test.describe("in Danish", () => {
    test.use({ locale: "da-DK" });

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
