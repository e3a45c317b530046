import { expect, expectAccessible, OWNER, test } from "./fixtures";

test("signing in leads back to the page, and signing out stays on this address", async ({
  page,
  context,
  account,
  forbrug,
  consoleErrors,
}) => {
  consoleErrors.allowStatus(401);
  await context.clearCookies();
  await page.goto(`/dashboard/billing?account=${account.id}#budget`);
  await page.getByLabel("Email").fill(OWNER.email.toUpperCase());
  const password = page.getByLabel("Password", { exact: true });
  await password.fill("not the password");
  await password.press("Enter");
  await expect(page.getByText("The email or the password is wrong.")).toBeVisible();
  await expectAccessible(page);

  await password.fill(OWNER.password);
  await password.press("Enter");
  await expect(page).toHaveURL(`${forbrug.url}/dashboard/billing?account=${account.id}#budget`);

  await expect(page.getByRole("radio", { name: "No cap" })).toBeEnabled();
  await page.getByRole("button", { name: "Signed in as" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL(`${forbrug.url}/login`);
});

test("a new password ends the other sessions, and keeps this one", async ({ page, account }) => {
  await page.goto("/dashboard/settings/profile");
  await page.getByLabel("Current password").fill(OWNER.password);
  await page.getByLabel("New password").fill("another long password");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Password changed")).toBeVisible();
  await expectAccessible(page);

  expect((await account.api.fetch("/api/accounts")).status).toBe(401);
  expect((await page.request.get("/api/accounts")).status()).toBe(200);
});

test("another site cannot change the cap", async ({ account }) => {
  const reply = await account.api.fetch(`/api/accounts/${account.id}/budget`, {
    method: "PUT",
    headers: { origin: "https://shop.example.com" },
    body: JSON.stringify({ mode: "stop_at_quota" }),
  });
  expect(reply.status).toBe(403);
  expect(await account.json("GET", "/budget")).toMatchObject({ mode: "none" });
});

test("a session is ended from another browser", async ({ page, browser, forbrug, account }) => {
  const userAgent = "Mozilla/5.0 (Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0";
  const other = await browser.newPage({ userAgent, locale: "en-GB" });
  await other.goto(`${forbrug.url}/dashboard/keys?account=${account.id}`);
  await other.getByLabel("Email").fill(OWNER.email);
  await other.getByLabel("Password", { exact: true }).fill(OWNER.password);
  await other.getByRole("button", { name: "Sign in" }).click();
  await expect(other).toHaveURL(/\/dashboard\/keys/);

  await page.goto("/dashboard/settings/profile");
  const row = page.getByRole("listitem").filter({ hasText: "Firefox on Windows" });
  await expect(page.getByText("This browser", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await row.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(row).toBeHidden();
  await expect(other).toHaveURL(/\/login\?next=/, { timeout: 20_000 });
  await other.close();
});
