import { join } from "node:path";
import Database from "better-sqlite3";
import { DAY_MS, HOUR_MS } from "@/lib/core/periods";
import type { Installation } from "@/lib/testing/installation";
import { expect, expectAccessible, test } from "./fixtures";

const PAGE = "/dashboard/usage";

/** A server's clock cannot be moved, so its past is rewritten while it is stopped. */
async function rewrite(forbrug: Installation, sql: string) {
  await forbrug.server.stop();
  const db = new Database(join(forbrug.dataDir, "forbrug.db"));
  db.exec(sql);
  db.close();
  await forbrug.start();
}

test("a week without calls is not called well", async ({ page, forbrug, integration }) => {
  await integration.call();
  await rewrite(
    forbrug,
    `UPDATE UsageMinute SET minute = minute - 7 * 24 * 60;
     UPDATE UsageHour SET hour = hour - 7 * 24;
     UPDATE Counter SET readMs = readMs - ${7 * DAY_MS};`,
  );
  await page.goto(PAGE);
  await expect(
    page.getByText("No app has called lately: the last call was 7 days ago."),
  ).toBeVisible();
  await expect(page.getByText("Last call 7 days ago")).toBeVisible();
  await expect(page.getByText("Read 7 days ago", { exact: true })).toBeVisible();
  await expect(page.getByText("All is well")).toBeHidden();
  await expectAccessible(page);

  await integration.call();
  await expect(page.getByText("All is well")).toBeVisible();
  await expect(page.getByText("Read just now")).toBeVisible();
});

test("replies of four seconds bring a banner and an incident", async ({
  page,
  provider,
  integration,
}) => {
  test.slow();
  await page.goto(PAGE);
  provider.latencyMs = 4_000;
  await Promise.all(Array.from({ length: 12 }, () => integration.call()));
  await expect(page.getByText("Danadresse has been slow since")).toBeVisible({ timeout: 75_000 });
  await expect(page.getByRole("region", { name: "At a glance" })).toContainText("Slow");
  await expect(page.locator("#incidents")).toContainText("12 calls hurt");
  await expectAccessible(page);
  await page.getByRole("link", { name: "See the calls" }).click();
  await expect(page).toHaveURL(/\/activity\?.*from=/);
});

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC" });

  test("what changed yesterday leads to its hour", async ({
    page,
    forbrug,
    account,
    integration,
  }) => {
    const yesterday = Math.floor(Date.now() / DAY_MS) - 1;
    const spike = yesterday * 24 + 14;
    const rows = Array.from({ length: 36 }, (_, back) => spike - back * 24).map(
      (hour) =>
        `('${account.id}', ${hour}, '${integration.id}', ${hour === spike ? 1_200 : 200}, 0, 0)`,
    );
    await rewrite(
      forbrug,
      `INSERT INTO UsageHour (accountId, hour, integrationId, calls, errors, refused) VALUES ${rows.join()}`,
    );
    await page.goto(PAGE);
    await expect(page.getByRole("region", { name: "At a glance" })).toContainText(
      "1,200 callsusually 200",
    );
    await page
      .getByRole("link", { name: "Yesterday 14–15: Checkout made 6 times its usual calls." })
      .click();
    await expect(page).toHaveURL(/\/activity\?/);
    expect(Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({
      from: new Date(spike * HOUR_MS).toISOString(),
      integration: integration.id,
    });
  });
});

test("a cap that is set elsewhere renews the forecast with the next status", async ({
  page,
  account,
  integration,
}) => {
  await integration.call();
  await page.clock.install();
  await page.goto("/dashboard/usage");
  await page.waitForResponse(/\/status$/);
  // From here the forecast's own poll never falls due.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
  let forecasts = 0;
  page.on("request", (request) => (forecasts += Number(request.url().endsWith("/forecast"))));

  await account.setBudget({ mode: "cap_dkk", capDkk: "5" });
  await expect.poll(() => page.clock.runFor(500).then(() => forecasts)).toBe(1);
});
