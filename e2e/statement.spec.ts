import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ plan: "basis" });

test("a statement shows the calls past the quota and their price at every width", async ({
  page,
  provider,
  integration,
}) => {
  provider.setUsed(integration.providerKey, 59_990);
  for (let call = 0; call < 30; call += 1) await integration.call();
  await page.goto("/dashboard/billing/statement");
  const row = page.getByRole("row", { name: /^Checkout/ });
  await expect(row.getByRole("cell")).toHaveText(["31", "20", "0.001", "0.02"]);
  await expect(page.getByRole("rowheader", { name: /before Forbrug/ })).toBeVisible();

  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 1_000 });
    for (const text of ["31 calls", /20 past the quota at DKK\s0\.001/, "0.02"]) {
      await expect(row.getByText(text)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  }
});

test("the exports are named for the account", async ({ page, owner, provider }) => {
  const account = await owner.createAccount('Blåbær & "Søn"');
  await account.connect("Checkout", provider.addKey());
  await page.goto(`/dashboard/billing/statement?account=${account.id}`);

  async function download(name: string) {
    const started = page.waitForEvent("download");
    await page.getByRole("link", { name }).click();
    return started;
  }
  const statement = await download("Statement as CSV");
  expect(statement.suggestedFilename()).toMatch(/^forbrug-statement-\d{4}-\d\d-blåbær-søn\.csv$/);
  expect(await readFile(await statement.path(), "utf8")).toContain(',"Blåbær & ""Søn"""\r\n');
  const usage = await download("Daily usage as CSV");
  expect(usage.suggestedFilename()).toMatch(/^forbrug-usage-\d{4}-\d\d-blåbær-søn\.csv$/);
});
