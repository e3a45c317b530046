import { expect, test } from "./fixtures";

test("the icon, the manifest and robots.txt need no sign-in, and are not proxied", async ({
  page,
  request,
}) => {
  await page.goto("/login");
  const href = await page.locator("link[rel=icon]").getAttribute("href");
  expect((await request.get(href)).headers()["content-type"]).toBe("image/svg+xml");
  expect(await (await request.get("/favicon.ico")).text()).toContain("<svg");
  expect(await (await request.get("/robots.txt")).text()).toMatch(
    /User-agent: \*\s+Disallow: \/\s/,
  );

  // Chromium fetches the manifest itself here, under the page's content security policy.
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: "Forbrug", icons: [{ src: href }] });
});
