import { expect, expectAccessible, test } from "./fixtures";

test("the console guard sees errors, exceptions and failed requests", async ({
  page,
  consoleErrors,
}) => {
  await page.goto("/api/health");
  await page.evaluate(async () => {
    console.error("logged on purpose");
    reportError(new Error("thrown on purpose"));
    await fetch("/api/accounts/any/usage");
  });
  for (const text of ["logged on purpose", "thrown on purpose", "status of 401"]) {
    await expect.poll(() => consoleErrors.unexpected().join()).toContain(text);
  }

  consoleErrors.allow(/on purpose/);
  consoleErrors.allowStatus(401);
});

test("the accessibility check names the element at fault", async ({ page }) => {
  await page.setContent("<main><button></button></main>");
  await expect(expectAccessible(page)).rejects.toThrow("button-name: <button></button>");
});
