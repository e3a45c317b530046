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
