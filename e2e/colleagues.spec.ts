import { expect, expectAccessible, test } from "./fixtures";

test.use({ plan: "basis" });

test("a colleague is invited as a viewer, reads, and is removed", async ({
  page,
  browser,
  integration,
}) => {
  await integration.call();
  await page.goto("/dashboard/settings");
  await page.getByRole("link", { name: "Access and changes" }).click();
  await page.getByRole("button", { name: "Invite a colleague" }).click();
  await page.getByRole("button", { name: "Make a link" }).click();
  const link = await page.getByText("/invitation?token=").innerText();
  await page.getByRole("button", { name: "Done" }).click();

  const guest = await browser.newPage();
  await guest.goto(link);
  await expect(guest.getByRole("heading", { name: "Join Webshop" })).toBeVisible();
  await expectAccessible(guest);
  await guest.getByLabel("Email").fill("Colleague@example.com ");
  await guest.getByLabel("Password").fill("another long password");
  await guest.getByRole("button", { name: "Join" }).click();
  await guest.getByRole("link", { name: "Billing" }).click();
  await expect(guest.getByRole("radio", { name: "Stop at quota" })).toBeDisabled();
  await expect(guest.getByRole("button", { name: /Save|Use this/ })).toHaveCount(0);
  await guest.getByRole("link", { name: "Keys" }).click();
  await expect(guest.getByRole("heading", { name: "Checkout" })).toBeVisible();
  await expect(guest.getByRole("button", { name: /Remove|Rotate|Replace/ })).toHaveCount(0);

  await expect(page.getByText("colleague@example.com joined as a viewer")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("colleague@example.com is no longer a member")).toBeVisible();
  await expect(guest.getByText("You no longer have access to Webshop")).toBeVisible();
  await guest.getByRole("link", { name: "Go to the dashboard" }).click();
  await expect(guest.getByRole("heading", { name: "not a member of any account" })).toBeVisible();
  await guest.goto(link);
  await expect(guest.getByRole("heading", { name: "no longer works" })).toBeVisible();
  await guest.close();
});
