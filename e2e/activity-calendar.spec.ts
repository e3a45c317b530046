import { expect, expectAccessible } from "./fixtures";
import { HOUR_MS, hourly, test, stat, heading, columns, open } from "./fixtures/activity";
import { clockAt, plant, runSql } from "./fixtures/history";

test.use({ plan: "pro", settings: clockAt("2026-11-18T09:00Z") });

for (const { day, now, hours, third, from } of [
  {
    day: "2026-03-29",
    now: "2026-03-30T09:00Z",
    hours: 23,
    third: ["01:00–02:00", "03:00–04:00", "04:00–05:00"],
    from: "2026-03-29T02:00Z",
  },
  {
    day: "2026-10-25",
    now: "2026-10-26T09:00Z",
    hours: 25,
    third: ["01:00–02:00", "02:00–03:00 (UTC+2)", "02:00–03:00 (UTC+1)"],
    from: "2026-10-25T01:00Z",
  },
]) {
  test.describe(`on ${day}`, () => {
    test.use({ settings: clockAt(now) });

    test(`Copenhagen has ${hours} hours`, async ({ page, forbrug, account, integration }) => {
      const before = new Date(Date.parse(day) - 6 * HOUR_MS).toISOString();
      await plant(forbrug, account.id, hourly(integration.id, before, 36, 1));
      await open(page, `day=${day}`);
      await expect(page.getByText(`this day has ${hours} hours`)).toBeVisible();
      await expect(columns(page)).toHaveCount(hours);
      await expect(stat(page, "Calls")).toHaveText(String(hours));
      for (const [index, name] of third.entries())
        await expect(columns(page).nth(index + 1)).toHaveAccessibleName(
          `${name}: 1 call, 0 errors, 0 refused`,
        );

      await columns(page).nth(3).click();
      await expect(columns(page)).toHaveCount(60);
      expect(new URL(page.url()).searchParams.get("from")).toBe(from);
    });
  });
}

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the day is the viewer's, and from then on the server draws it so", async ({
    page,
    shop: _,
  }) => {
    await open(page, "day=2026-11-17");
    await expect(page.getByRole("link", { name: "Busiest hour: 05:00–06:00" })).toBeVisible();
    expect(await (await page.request.get(page.url())).text()).toContain(
      "Busiest hour: 05:00–06:00",
    );
  });
});

test("what was not kept is unknown, and never zero", async ({ page, forbrug, shop: _ }) => {
  await open(page, "day=2026-08-01");
  await expect(page.getByText("Hours are kept for 92 days")).toBeVisible();
  await open(page, "day=2026-10-01");
  await expect(page.getByText("No calls in this period")).toBeVisible();
  await open(page, "from=2026-11-10T13:05Z&to=2026-11-10T13:06Z");
  await expect(page.getByText("Minutes are kept for three days")).toBeVisible();
  await expect(heading(page)).toHaveText("10 Nov, 14:00–15:00");

  await runSql(forbrug, `UPDATE "Account" SET "hoursSinceMs" = ?`, Date.parse("2026-11-16T11:00Z"));
  await open(page, "day=2026-11-16");
  await expect(columns(page)).toHaveCount(12);
  await page.getByRole("button", { name: "Table" }).click();
  await expect(
    page
      .getByRole("row", { name: /^11:00–12:00/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("Unknown");
  await page.getByRole("button", { name: "Previous day" }).click();
  await expect(page.getByText("This period has no hours")).toBeVisible();
  await expect(page.getByText("when it was upgraded")).toBeVisible();
  await expect(stat(page, "Calls")).toHaveCount(0);
  await expectAccessible(page);
});
