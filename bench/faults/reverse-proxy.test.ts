import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { expect, it, onTestFinished } from "vitest";
import { startNginx } from "@/bench/program";
import { findBrowser } from "@/bin/tasks/browser.mjs";
import { OWNER } from "@/lib/testing/installation";
import { freePorts } from "@/lib/testing/server-process";
import { rig } from "./rig";

it("signs in, proxies and signs out behind the documented nginx with TLS", async () => {
  const [port] = await freePorts(1);
  const [dashboard, gateway] = ["forbrug", "adresser"].map(
    (name) => `https://${name}.example.com:${port}`,
  );
  const { forbrug, app, folder } = await rig("SQLite", {
    PUBLIC_URL: dashboard,
    GATEWAY_URL: gateway,
  });

  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=example.com -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const documented = (await readFile("docs/deploy/nginx.conf", "utf8"))
    .replaceAll("/etc/ssl/forbrug", folder)
    .replaceAll("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:3000", new URL(forbrug.url).host)
    .replace("127.0.0.1:3001", new URL(forbrug.gatewayUrl).host);
  onTestFinished((await startNginx(documented, port)).stop);

  const browser = await chromium.launch({
    executablePath: await findBrowser(),
    args: ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ ignoreHTTPSErrors: true, locale: "en-GB" });
  await page.goto(`${dashboard}/dashboard/keys`);
  await page.getByLabel("Email").fill(OWNER.email);
  await page.getByLabel("Password").fill(OWNER.password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL(`${dashboard}/dashboard/keys?account=*`);
  expect(await page.textContent("main")).toContain(gateway);
  const login = (await page.context().cookies()).find(({ name }) => name.endsWith("session-token"));
  expect(login.secure).toBe(true);

  await page.getByRole("button", { name: "Signed in as" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL(`${dashboard}/login`);

  const reply = await page.goto(`${gateway}/postnumre/8000?api_key=${app.token}`);
  expect(await reply.json()).toMatchObject({ navn: "Aarhus C" });
});
