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
  await expect(page.getByText("2,396 before Forbrug or outside it")).toBeVisible();
});

test("“Checked just now” goes", async ({ page, provider, integration }) => {
  provider.setUsed(integration.providerKey, 2_399);
  await integration.call();
  await page.clock.install();
  await page.goto(PAGE);
  await page.getByRole("application").first().waitFor();
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(page.getByText("Checked just now")).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(page.getByText("Checked just now")).toBeHidden();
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

  await page.getByRole("application").first().waitFor();
  provider.setKeyStatus(integration.providerKey, "ok");
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(page.getByText("All is well")).toBeVisible();
});

test.describe("on Basis", () => {
  test.use({ plan: "basis" });

  test("the minute is the tightest key's, by name", async ({
    page,
    provider,
    account,
    integration,
    forbrug,
  }) => {
    provider.setUsed(integration.providerKey, 9_000);
    await integration.call();
    const key = provider.addKey();
    provider.setUsed(key, 500);
    const { token } = await account.connect("CRM", key);
    await page.goto(PAGE);
    const minute = page.locator("section").filter({ hasText: "Last hour, whole account" });
    // The minute may turn at any moment.
    await expect(async () => {
      provider.setMinuteUsed(key, 1_700);
      await fetch(`${forbrug.gatewayUrl}/autocomplete?q=${Date.now()}`, {
        headers: { "x-api-key": token },
      });
      await expect(minute).toContainText("0 of 1,700 calls leftFor CRM", { timeout: 3_000 });
      await expect(page.getByText("This minute’s calls are spent.")).toBeVisible({
        timeout: 3_000,
      });
    }).toPass();
    await page
      .getByRole("region", { name: "All quotas" })
      .getByRole("button", { name: "CRM" })
      .click();
    await expect(page.getByText("500 before Forbrug")).toBeVisible();
  });

  test("a test key says whether its calls are served", async ({
    page,
    provider,
    account,
    forbrug,
  }) => {
    const key = provider.addKey("test");
    const { token } = await account.connect("Staging", key);
    await page.goto(PAGE);
    for (const [used, sentence] of [
      [2_001, "Test calls are still served"],
      [2_400, "Test calls are refused"],
    ] as const) {
      provider.setUsed(key, used - 1);
      await fetch(`${forbrug.gatewayUrl}/autocomplete?q=${used}`, {
        headers: { "x-api-key": token },
      });
      await expect(page.getByText(sentence)).toBeVisible();
    }
  });

  test("keys that disagree are named with their quotas", async ({
    page,
    provider,
    account,
    integration,
  }) => {
    const crm = await account.connect("CRM", provider.addKey());
    provider.moveToOtherAccount(integration.providerKey, "pro");
    for (let call = 0; call < 2; call += 1) await integration.call();
    // Until the other key has had a reply, this looks like an upgrade of both.
    await account.json("POST", "/key-check", { integrationId: crm.id });
    await page.goto(PAGE);
    await expect(page.getByText(/Checkout \(…\w{4}\) has a quota of 350,000/)).toBeVisible();
    await expect(page.getByText(/CRM \(…\w{4}\) has a quota of 60,000/)).toBeVisible();
  });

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
