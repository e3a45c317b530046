import { answerOnce, usageHeaders } from "@/lib/testing/intercept";
import { expect, expectAccessible, test } from "./fixtures";

test("a key is replaced, a token rotated, and the integration removed", async ({
  page,
  provider,
  integration,
  consoleErrors,
}) => {
  consoleErrors.allowStatus(422);
  await page.goto("/dashboard/keys");
  const dialog = page.getByRole("dialog");
  const press = async (name: string) => {
    await page.getByRole("button", { name, exact: true }).first().click();
    return () => dialog.getByRole("button", { name, exact: true }).click();
  };

  const replace = await press("Replace key");
  await dialog.getByLabel("Danadresse key").fill("dawa_live_unknown");
  await replace();
  await expect(dialog.getByRole("alert")).toContainText("does not accept this key");
  await expectAccessible(page);
  const key = provider.addKey();
  await dialog.getByLabel("Danadresse key").fill(key);
  await replace();
  await expect(page.getByText(`…${key.slice(-4)}`)).toBeVisible();
  expect(await integration.call()).toBe(200);

  const rotate = await press("Rotate");
  await dialog.getByRole("checkbox").uncheck();
  await rotate();
  await page.getByRole("button", { name: "Done" }).click();
  expect(await integration.call()).toBe(401);

  await (
    await press("Remove")
  )();
  await expect(page.getByText("Connect your first app")).toBeVisible();
});

test("a name is text, whatever it looks like", async ({ page, provider, account }) => {
  await account.connect("<img src=x>", provider.addKey());
  await page.goto("/dashboard/keys");
  await expect(page.getByRole("heading", { name: "<img src=x>" })).toBeVisible();
  await expectAccessible(page);
});

async function connect(page, name, key) {
  await page.getByLabel("Name of the app").fill(name);
  await page.getByLabel("Danadresse key").fill(key);
  await page.getByRole("button", { name: "Check and connect" }).click();
}

test("Hobby is not asked for a cap", async ({ page, provider, account }) => {
  await page.goto(`/dashboard/keys?account=${account.id}`);
  await connect(page, "Checkout", provider.addKey());
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("on Basis", () => {
  test.use({ plan: "basis" });

  const optionsOf = async (account) => (await account.json("GET", "/integrations")).integrations[0];

  test("only the first paid key asks for a cap", async ({ page, provider, account }) => {
    await account.connect("Staging", provider.addKey("test"));
    await page.goto("/dashboard/keys");
    for (const name of ["Checkout", "CRM"]) {
      await page.getByRole("button", { name: "Add an integration" }).click();
      await connect(page, name, provider.addKey());
      await page.getByRole("button", { name: "Done" }).click();
      if (name === "Checkout") await page.getByRole("button", { name: "Not now" }).click();
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
    expect(await account.json("GET", "/budget")).toMatchObject({ mode: "none" });
  });

  test("a batch job is proposed half the cap, and only changes are sent", async ({
    page,
    account,
    integration,
  }) => {
    await account.setBudget({ mode: "cap_dkk", capDkk: "50" });
    await page.goto("/dashboard/keys");
    await page.getByRole("button", { name: "Edit" }).click();
    const share = page.getByLabel("Share of the cap");
    const batch = page.getByLabel("This is a batch job");
    await batch.check();
    await expect(share).toHaveValue("50");
    await expect(share).toHaveAccessibleDescription(/Half is proposed.*25\.00 of DKK\s50\.00/);
    await batch.uncheck();
    await expect(share).toHaveValue("100");

    await share.fill("140");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(share).toHaveAccessibleDescription(/from 0 to 100/);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Cancel" }).click();

    await page.getByRole("button", { name: "Edit" }).click();
    await account.json("PATCH", `/integrations/${integration.id}`, { cache: false });
    await batch.check();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("50% of the cap")).toBeVisible();
    expect(await optionsOf(account)).toMatchObject({
      batch: true,
      capSharePercent: 50,
      cache: false,
    });
    await page.goto("/dashboard/settings/access");
    await expect(page.getByText("Share of the cap for Checkout set to 50%")).toBeVisible();
  });

  test("a browser token proposes a monthly limit only while there is no cap", async ({
    page,
    account,
    integration,
  }) => {
    const limit = page.getByLabel("Monthly limit");
    const issue = page.getByRole("button", { name: "Issue a token" });
    async function openWith(mode) {
      await account.setBudget({ mode });
      await page.goto("/dashboard/keys");
      await issue.click();
      await page.getByRole("radio", { name: "In a web page" }).check();
      await page.getByLabel("Sites", { exact: true }).fill("shop.example");
    }

    await openWith("stop_at_quota");
    await expect(limit).toHaveCount(0);
    await openWith("none");
    await expect(limit).toHaveValue("60,000");
    await expectAccessible(page);
    await limit.fill("2");
    await issue.click();
    await page.getByRole("button", { name: "Done" }).click();
    expect(await optionsOf(account)).toMatchObject({ monthlyLimit: 2 });
    expect([await integration.call(), await integration.call()]).toEqual([200, 429]);
  });

  test("a key from another account is refused, with advice", async ({
    page,
    provider,
    account,
    consoleErrors,
  }) => {
    consoleErrors.allowStatus(409);
    await account.connect("Checkout", provider.addKey());
    await page.goto("/dashboard/keys");
    await page.getByRole("button", { name: "Add an integration" }).click();
    const hobby = usageHeaders(2_000, 1_999, (await account.status()).resetsAt);
    await Promise.all([
      answerOnce(provider, 200, { ...hobby, "content-type": "application/json" }, "{}"),
      connect(page, "Side project", provider.addKey()),
    ]);
    await expect(page.getByLabel("Danadresse key")).toHaveAccessibleDescription(
      /an account of its own/,
    );
    await page.getByRole("button", { name: "Check again" }).click();
    await expect(page.getByText("Now try the key once more")).toBeVisible();
    await expectAccessible(page);
    expect((await account.status()).keys).toHaveLength(1);
  });

  test("keys that disagree are pointed out until they are checked again", async ({
    page,
    provider,
    account,
    integration,
  }) => {
    // An idle key inside its quota would be taken to have changed plan with the other.
    const spent = provider.addKey();
    provider.setUsed(spent, 60_000);
    await account.connect("CRM", spent);
    provider.setPlan("pro");
    await integration.call();
    await integration.call();
    const notice = page.getByText("seem to belong to different Danadresse accounts");
    for (const name of ["usage", "billing", "keys"]) {
      await page.goto(`/dashboard/${name}`);
      await expect(notice).toBeVisible();
    }
    await expectAccessible(page);
    await page.getByRole("button", { name: "Check again" }).click();
    await expect(notice).toBeHidden();
    expect(await account.status()).toMatchObject({ plan: "pro" });
  });
});
