import { expect, expectAccessible, test } from "./fixtures";

const PAGE = "/dashboard/usage";

test.use({ viewport: { width: 390, height: 844 } });

test("Hobby's states, each told on a phone's first screen", async ({
  page,
  provider,
  integration,
}) => {
  await page.goto(PAGE);
  for (const [used, sentence] of [
    [1_600, "80% of the month’s quota is used."],
    [2_001, "The quota is spent, with 399 calls of grace left."],
    [2_400, "Danadresse refuses calls: the free quota is spent."],
  ] as const) {
    provider.setUsed(integration.providerKey, used - 1);
    await integration.call();
    await expect(page.getByText(sentence)).toBeInViewport();
    await expect(page.getByRole("meter")).toBeInViewport();
    await expect(page.getByRole("timer")).toBeInViewport();
    await expectAccessible(page);
  }
  await expect(page.getByText("2,396 outside Forbrug")).toBeVisible();
});

test("a blocked key says so until a check finds it unblocked", async ({
  page,
  provider,
  integration,
}) => {
  provider.setKeyStatus(integration.providerKey, "blocked");
  await integration.call();
  await page.goto(PAGE);
  await expect(page.getByText("Danadresse has blocked a key.")).toBeVisible();

  provider.setKeyStatus(integration.providerKey, "ok");
  await page.getByRole("application").first().waitFor();
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(page.getByText("All is well")).toBeVisible();
});

test.describe("on Basis", () => {
  test.use({ plan: "basis" });

  test("overage runs to the cap, and a check finds the upgrade", async ({
    page,
    provider,
    account,
    integration,
  }) => {
    await account.setBudget({ mode: "cap_dkk", capDkk: "0.01" });
    provider.setUsed(integration.providerKey, 59_998);
    for (let call = 0; call < 3; call += 1) await integration.call();
    await page.goto(PAGE);
    await expect(page.getByText("with under DKK 0.01 of overage so far")).toBeVisible();
    await expect(page.getByText("9 calls to the cap")).toBeVisible();
    await expectAccessible(page);

    while ((await integration.call()) === 200);
    await expect(page.getByText("your cap of DKK 0.01 is reached")).toBeVisible();
    await expect(page.getByRole("link", { name: "Raise the cap" })).toHaveAttribute(
      "href",
      /#budget$/,
    );
    await expectAccessible(page);

    provider.setPlan("pro");
    await page.getByRole("button", { name: "Check again" }).click();
    await expect(page.getByText("of 350,000 calls")).toBeVisible();
    await expect(page.getByText("your cap of DKK 0.01 is reached")).toBeHidden();
  });
});

test.describe("on Enterprise, in Danish", () => {
  test.use({ plan: "enterprise", locale: "da-DK", colorScheme: "dark" });

  test("the minute is unlimited", async ({ page, integration }) => {
    await integration.call();
    await page.goto(PAGE);
    await expect(page.getByText("Ubegrænset")).toBeVisible();
    await expect(page.getByText("af 2.500.000 kald")).toBeVisible();
    await expectAccessible(page);
  });
});
