import { once } from "node:events";
import { holdNext } from "@/lib/testing/intercept";
import { startWebhook } from "@/lib/testing/receivers";
import { expect, expectAccessible, test } from "./fixtures";

test.use({ plan: "basis", settings: { WEBHOOK_ALLOW_PRIVATE: "true" } });

const button = (within, name) => within.getByRole("button", { name, exact: true });
const appsOf = async (account) => (await account.json("GET", "/integrations")).integrations;

test("Cancel during a key check saves nothing, and a blocked key can be checked again", async ({
  page,
  account,
  provider,
  integration,
}) => {
  const dialog = page.getByRole("dialog");
  await page.goto(`/dashboard/keys?account=${account.id}`);
  await button(page, "Add an integration").click();
  await dialog.getByLabel("Name of the app").fill("CRM");
  await dialog.getByLabel("Danadresse key").fill(provider.addKey());
  const held = holdNext(provider);
  await button(dialog, "Check and connect").click();
  const response = await held;
  await Promise.all([page.waitForEvent("requestfailed"), button(dialog, "Cancel").click()]);
  await expect(button(page, "Add an integration")).toBeFocused();
  // A round trip, by whose end the server has seen the connection close.
  await account.status();
  await once(response.writeHead(200, { "content-type": "application/json" }).end("{}"), "finish");

  await button(page, "Add an integration").click();
  await expect(dialog.getByLabel("Name of the app")).toHaveValue("");
  await page.keyboard.press("Escape");

  provider.setKeyStatus(integration.providerKey, "blocked");
  await integration.call();
  await expect(page.getByText("Danadresse has blocked this key")).toBeVisible();
  await expect(page.getByText("Last used")).toHaveCount(2);
  await expectAccessible(page);
  provider.setKeyStatus(integration.providerKey, "ok");
  await button(page, "Check again").click();
  await expect(page.getByText("Danadresse has blocked this key")).toBeHidden();
  expect(await appsOf(account)).toMatchObject([{ name: "Checkout" }]);
});

test("a double click issues one token, whose sites can be changed, and a stop is asked about", async ({
  page,
  account,
  integration,
}) => {
  const dialog = page.getByRole("dialog");
  await page.goto(`/dashboard/keys?account=${account.id}`);
  await button(page, "Issue a token").click();
  await dialog.getByRole("radio", { name: "In a web page" }).check();
  await dialog.getByLabel("Sites", { exact: true }).fill("blåbær.dk");
  await button(dialog, "Issue a token").dblclick();
  await button(page, "Done").click();
  await expect(button(page, "Issue a token")).toBeFocused();
  expect((await appsOf(account))[0].tokens).toHaveLength(2);

  await button(page, "Change sites").click();
  await expect(dialog.getByLabel("Sites", { exact: true })).toHaveValue("https://blåbær.dk");
  await dialog.getByLabel("Sites", { exact: true }).fill("blåbær.dk, shop.example");
  await button(dialog, "Save").click();
  await expect(
    page.getByText("For pages on https://blåbær.dk, https://shop.example"),
  ).toBeVisible();

  await button(page, "Edit").click();
  await page.getByLabel("Share of the cap").fill("0");
  await button(page, "Save").click();
  await button(page.getByRole("dialog", { name: "Stop Checkout at its quota?" }), "Cancel").click();
  await page.getByLabel("Share of the cap").fill("100");
  await page.getByLabel("Monthly limit").fill("1");
  await button(page, "Save").click();
  await expect(page.getByText("a limit of 1 refuses its next one")).toBeVisible();
  await expectAccessible(page);
  expect(await appsOf(account)).toMatchObject([{ monthlyLimit: 60_000, capSharePercent: 100 }]);
  await button(page, "Yes, go ahead").click();
  await expect(button(page, "Edit")).toBeFocused();
  expect(await integration.call()).toBe(429);
});

test("a form leaves a colleague's changes alone, a dialog starts afresh, and a test is sent once", async ({
  page,
  account,
}) => {
  const colleague = await account.addMember("second@example.com", "owner");
  const hook = await startWebhook();
  await colleague.json("POST", "/alert-channels", { type: "slack", url: hook.url, name: "#ops" });
  await page.goto(`/dashboard/alerts?account=${account.id}`);
  await page.locator("form").getByRole("checkbox").first().uncheck();
  await colleague.json("PUT", "/alert-settings", { levels: [60], muted: ["forecast"] });
  await button(page, "Save").click();
  await expect(page.getByText("Saved")).toBeVisible();
  expect(await account.json("GET", "/alerts")).toMatchObject({
    settings: { levels: [60], muted: ["quota", "forecast"] },
  });

  const tests: string[] = [];
  page.on("request", (request) => request.url().endsWith("/test") && tests.push(request.url()));
  const row = page.getByRole("listitem").filter({ hasText: "#ops" });
  await button(row, "Send a test").dblclick({ delay: 150 });
  await expect(row).toContainText("Delivered");
  expect(tests).toHaveLength(1);
  hook.close();

  await page.goto(`/dashboard/settings?account=${account.id}`);
  await colleague.json("PATCH", "", { name: "Renamed" });
  await button(page.locator("form", { has: page.locator("[name=name]") }), "Save").click();
  await expect(page.locator("[name=name]")).toHaveValue("Renamed");

  await page.goto(`/dashboard/settings/access?account=${account.id}`);
  await button(page, "Invite a colleague").click();
  await page.getByRole("radio", { name: "Owner" }).check();
  await button(page, "Cancel").click();
  await button(page, "Invite a colleague").click();
  await expect(page.getByRole("radio", { name: "Viewer" })).toBeChecked();
});

test("a double click on the welcome form, and Back to it, make one account", async ({
  page,
  owner,
}) => {
  async function submit() {
    await page.getByLabel("Account name").fill("Webshop ");
    await button(page, "Connect a key").dblclick();
    await expect(page.getByText("Connect your first app")).toBeVisible();
  }
  await page.goto("/welcome");
  await submit();
  await page.goBack();
  await submit();
  expect(await owner.json("GET", "/api/accounts")).toMatchObject({
    accounts: [{ name: "Webshop" }],
  });
});
