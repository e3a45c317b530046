import { expect, expectAccessible, OWNER, test } from "./fixtures";

test.use({ plan: "basis" });

test("a newcomer sets up, connects a key, watches calls and is stopped at the cap", async ({
  page,
  forbrug,
  provider,
}) => {
  await page.goto(`/setup?token=${forbrug.setupToken}`);
  await page.getByLabel("Email").fill(OWNER.email);
  await page.getByLabel("Password", { exact: true }).fill(OWNER.password);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create login" }).click();

  await page.getByLabel("Account name").fill("Webshop");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Connect a key" }).click();

  const key = provider.addKey();
  provider.setUsed(key, 59_990);
  await page.getByLabel("Name of the app").fill("Checkout");
  await page.getByLabel("Danadresse key").fill(` "${key}" `);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Check and connect" }).click();

  const curl = await page
    .getByRole("dialog")
    .getByText(/^curl -H/)
    .innerText();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Done" }).click();

  await expect(page.getByRole("dialog", { name: "Set a budget cap" })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Most overage a month").fill("0,02 kr.");
  await expect(page.getByText("Read as DKK 0.02. That is 20 extra API calls.")).toBeVisible();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();

  const [, token, url] = /"X-Api-Key: (\S+)" "(\S+)"/.exec(curl)!;
  let sent = 0;
  const call = () => fetch(`${url}?n=${++sent}`, { headers: { "x-api-key": token! } });

  await page.getByRole("link", { name: "Usage" }).click();
  expect(await (await call()).json()).toMatchObject({ navn: "Aarhus C" });
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "59992");

  await page.getByRole("link", { name: "Billing" }).click();
  await expect(page.getByText("Changed to a cap of DKK 0.02")).toBeVisible();

  const replies = await Promise.all(Array.from({ length: 40 }, call));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(28);
  expect(provider.overageDkk()).toBe(0.02);
  await expect(page.getByText("Calls are refused", { exact: true })).toBeVisible();
  await expectAccessible(page);
});
