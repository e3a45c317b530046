import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, say, tool } from "./run.mjs";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** The Chromium named by CHROMIUM_PATH, else one on PATH, else Playwright's own if it is there. */
export async function findBrowser() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) fail(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const { chromium } = await import("@playwright/test");
  return [named, ...names.map(onPath), chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

export async function ensureBrowser() {
  if (await findBrowser()) return;
  const canUseApt = process.getuid?.() === 0 && onPath("apt-get");

  say("no Chromium was found; downloading Playwright's");
  const download = tool("@playwright/test", "install", "--no-shell", "chromium");
  if (attempt(download, { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: "10000" })) {
    if (canUseApt) attempt(tool("@playwright/test", "install-deps", "chromium"));
  } else if (canUseApt) {
    say("installing Debian's chromium instead");
    attempt(["apt-get", "update", "-qq"]);
    attempt(["apt-get", "install", "-qq", "--no-install-recommends", "chromium"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  }
  if (!(await findBrowser())) {
    fail(
      "The browser tests need Chromium or Chrome. Put one on PATH, or name it in CHROMIUM_PATH.",
    );
  }
}
