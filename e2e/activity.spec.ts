import { expect, expectAccessible } from "./fixtures";
import { PAGE, test, stat, heading, columns, failures, open } from "./fixtures/activity";
import { clockAt } from "./fixtures/history";

test.use({ plan: "pro", settings: clockAt("2026-11-18T09:00Z") });

test("a day opens by the hour, an hour by the minute, and Back leads out", async ({
  page,
  shop: _,
}) => {
  await open(page, "day=2026-11-17");
  await expect(heading(page)).toHaveText("Tuesday 17 November 2026");
  await expect(columns(page)).toHaveCount(24);
  await expect(stat(page, "Calls")).toHaveText("882");
  await expect(stat(page, "Cache hits")).toHaveText("5");
  await expectAccessible(page);

  await page.getByRole("link", { name: "14:00–15:00: 422 calls, 181 errors" }).click();
  await expect(columns(page)).toHaveCount(60);
  await expect(stat(page, "p95")).toHaveText("3.8 s");
  await failures(page).getByRole("link", { name: "14:23" }).click();
  await expect(heading(page)).toHaveText("17 Nov, 14:23");
  await expect(stat(page, "Calls")).toHaveText("400");
  await expect(failures(page)).toHaveText([
    /CRM.*adresser\/\{id\}.*404.*not_found.*180.*Nothing has that id/,
  ]);
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole("button", { name: "Next hour" }).click();
  await expect(heading(page)).toHaveText("17 Nov, 15:00–16:00");
  await expect(stat(page, "Calls")).toHaveText("20");
  await page.getByRole("link", { name: "17 November" }).click();
  await page.getByRole("button", { name: "Previous day" }).click();
  await expect(page).toHaveURL(/day=2026-11-16$/);
  await expect(stat(page, "Calls")).toHaveText("480");
});

test("the keyboard opens a column, and the table has the same figures", async ({
  page,
  shop: _,
}) => {
  await open(page, "day=2026-11-17");
  await page.getByRole("button", { name: "Table" }).click();
  await expect(page.getByRole("row", { name: /^14:00–15:00/ }).getByRole("cell")).toHaveText([
    "422",
    "10",
    "412",
    "181",
    "0",
    "0",
    "3.8 s",
    "3.8 s",
  ]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Table" }).click();

  await page.getByRole("link", { name: "Most failures" }).focus();
  for (const key of ["Tab", "End", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(heading(page)).toHaveText("17 Nov, 22:00–23:00");
  await expect(columns(page).nth(22)).toHaveAccessibleName(/^22:22/);
  await expect(columns(page).nth(22)).toBeFocused();
});

test("filters live in the address, and Back undoes them", async ({ page, shop }) => {
  await open(page, "day=2026-11-17#failures");
  await expect(failures(page).first()).toBeInViewport();
  await expect(failures(page)).toHaveCount(3);
  await page.getByLabel("Code").selectOption("rate_limit_per_visitor");
  await expect(page).toHaveURL(/code=rate_limit_per_visitor/);
  await expect(failures(page)).toHaveText([/19:10.*Checkout.*429.*Debounce/]);
  await page.goBack();
  await page.getByLabel("App", { exact: true }).selectOption("CRM");
  await page.getByLabel("Endpoint").selectOption("/adresser");
  await expect(page).toHaveURL(new RegExp(`integration=${shop.crm}&endpoint=adresser`));
  await page.reload();
  await expect(stat(page, "Calls")).toHaveText("402");
  await expect(failures(page)).toHaveCount(2);

  await open(page, "day=2026-02-30&endpoint=nonsense");
  await expect(page.getByText("could not be read")).toBeVisible();
  await expect(heading(page)).toHaveText("Wednesday 18 November 2026");
});

test("the UTC day and a wide range have the usage page's totals", async ({
  page,
  account,
  shop: _,
}) => {
  const { days } = await account.usage();
  await open(page, "day=2026-10-25");
  await expect(stat(page, "Calls")).toHaveText("500");
  await page.getByRole("link", { name: "Show the UTC day" }).click();
  await expect(stat(page, "Calls")).toHaveText(
    String(days.find(({ date }) => date === "2026-10-25")?.calls),
  );

  await open(page, "from=2026-11-01&to=2026-11-03T00:00+01:00");
  await expect(columns(page)).toHaveCount(47);
  await open(page, "from=1970-01-01&to=2999-01-01#failures");
  await expect(failures(page).first()).toBeInViewport();
  await page.getByRole("link", { name: "Busiest day: 17 Nov" }).click();
  await expect(stat(page, "Calls")).toHaveText("882");
});

test("a change is a mark for a member, and hidden from an API token", async ({
  page,
  account,
  integration: _,
}) => {
  await account.setBudget({ mode: "cap_dkk", capDkk: "50" });
  await page.goto(PAGE);
  await expect(columns(page).last()).toHaveAccessibleName(/a cap of DKK\s50/);
  await expect(page.getByRole("listitem").filter({ hasText: "a cap of" })).toContainText(
    "owner@example.com",
  );
  expect(JSON.stringify(await account.json("GET", "/activity"))).toContain("owner@example.com");
  expect(await (await account.asScript()).json("GET", "/activity")).toMatchObject({ marks: [] });
});

test("new calls show, and stale figures differ from missing ones", async ({
  page,
  integration,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await open(page, "");
  await integration.call("/postnumre/1");
  await expect(failures(page)).toHaveText([/postnumre\/\{id\}/]);

  await page.route(/\/api\/accounts\//, (route) => route.abort());
  await expect(page.getByText("Last updated at")).toBeVisible();
  await expect(stat(page, "Errors")).toHaveText("1");
  await page.getByRole("button", { name: "Previous day" }).click();
  await expect(page.getByText("The figures could not be fetched")).toBeVisible();
  await expect(stat(page, "Errors")).toHaveCount(0);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("No calls in this period")).toBeVisible();
});

test("every part of a failure can be read at 320 px", async ({ page, shop: _ }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "day=2026-11-17#failures");
  await expect(failures(page)).toHaveCount(3);
  const cutOff = await page
    .locator("html, #failures [role=cell]")
    .evaluateAll(
      (all) =>
        all.filter(
          (it) => it.getBoundingClientRect().right > 320 || it.scrollWidth > it.clientWidth + 8,
        ).length,
    );
  expect(cutOff).toBe(0);
  await expectAccessible(page);
});

for (const [device, screen] of Object.entries({
  laptop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`on a ${device}`, () => {
    test.use(screen);

    test("the headline leads to a spike's minute and route within three clicks", async ({
      page,
      shop: _,
    }) => {
      const press = device === "phone" ? "tap" : "click";
      await page.goto("/dashboard/usage");
      await page.getByRole("link", { name: /Yesterday 14–15: CRM .* 181 were 404/ })[press]();
      await page.getByRole("link", { name: "Most failures: 14:23" })[press]();
      await expect(heading(page)).toHaveText("17 Nov, 14:23");
      await expect(failures(page)).toHaveText([/14:23.*CRM.*adresser\/\{id\}.*404.*180/]);
      await expect(failures(page)).toBeInViewport();
    });
  });
}
