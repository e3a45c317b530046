import type { Page } from "@playwright/test";
import { expect, expectAccessible, test as base } from "./fixtures";
import { clockAt, plant, runSql, type PastMinute } from "./fixtures/history";

const PAGE = "/dashboard/activity";
const HOUR_MS = 3_600_000;
const NOT_FOUND = { route: "/adresser/{id}", status: 404, code: "not_found" } as const;
const TOO_OFTEN = { route: "/autocomplete", status: 429, code: "rate_limit_per_visitor" } as const;

const hourly = (app: string, from: string, hours: number, calls: number): PastMinute[] =>
  Array.from({ length: hours }, (_, hour) => ({
    app,
    calls,
    at: Date.parse(from) + hour * HOUR_MS,
  }));

/** Two apps with 10 calls an hour each for four weeks, and a spike on 17 November at 14:23 Danish time. */
const test = base.extend<{ shop: { crm: string } }>({
  async shop({ forbrug, account, provider, integration }, use) {
    const { id: crm } = await account.connect("CRM", provider.addKey());
    await plant(forbrug, account.id, [
      ...[integration.id, crm].flatMap((app) => hourly(app, "2026-10-19T09:05Z", 30 * 24, 10)),
      {
        at: "2026-11-17T13:23Z",
        app: crm,
        calls: 400,
        endpoint: "adresser",
        latencyMs: 4_000,
        failure: { ...NOT_FOUND, count: 180 },
      },
      {
        at: "2026-11-17T13:40Z",
        app: crm,
        calls: 2,
        endpoint: "adresser",
        failure: { ...NOT_FOUND, count: 1 },
      },
      {
        at: "2026-11-17T18:10Z",
        app: integration.id,
        calls: 0,
        hits: 5,
        failure: { ...TOO_OFTEN, count: 7 },
      },
    ]);
    await use({ crm });
  },
});
test.use({ plan: "pro", settings: clockAt("2026-11-18T09:00Z") });

const stat = (page: Page, label: string) =>
  page.locator("dl").filter({ hasText: label }).getByRole("definition");
const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const columns = (page: Page) =>
  page.getByRole("group", { name: /Choose a column/ }).getByRole("link");
const failures = (page: Page) =>
  page
    .locator("#failures")
    .getByRole("row")
    .filter({ has: page.getByRole("cell") });

/** Keys and menus need the page's script, which asks the API soon after it has started. */
async function open(page: Page, query: string) {
  const alive = page.waitForResponse(/\/api\/accounts\/[^/]+\/activity/);
  await page.goto(`${PAGE}?${query}`);
  await alive;
}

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
