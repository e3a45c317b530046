import { expect, test } from "./fixtures";

for (const [screen, viewport] of Object.entries({
  laptop: { width: 1280, height: 800 },
  phone: { width: 390, height: 800 },
})) {
  test(`on a ${screen}, the usage page loads at most 300 kB of script and shifts no layout`, async ({
    page,
    owner,
  }) => {
    await owner.json("POST", "/api/demo");
    await page.setViewportSize(viewport);
    await page.goto("/dashboard/usage");
    await expect(page.locator(".recharts-surface")).toHaveCount(4);
    const { kilobytes, shift } = await page.evaluate(() => {
      const scripts = performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.includes(".js"));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return {
        kilobytes: scripts.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000,
        shift: observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0),
      };
    });
    for (const answer of [
      page.getByText("Yesterday", { exact: true }),
      page.getByText("Month’s bill"),
      page.getByRole("meter").first(),
    ]) {
      await expect(answer).toBeInViewport({ ratio: 1 });
    }
    test.info().annotations.push({ type: "script", description: `${kilobytes} kB` });
    expect(kilobytes).toBeGreaterThan(100);
    expect(kilobytes).toBeLessThanOrEqual(300);
    expect(shift).toBe(0);
  });
}
