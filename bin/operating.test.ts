import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startSimulator } from "@/lib/simulator";
import { Installation } from "@/lib/testing/installation";
import { startWebhook } from "@/lib/testing/receivers";
import { freePorts } from "@/lib/testing/server-process";
import { VERSION } from "@/lib/version";

async function installation(options) {
  const sim = await startSimulator({ plan: "basis", ...options });
  const forbrug = await Installation.create(sim.url);
  onTestFinished(() => Promise.all([forbrug.remove(), sim.close()]));
  async function run(args, settings) {
    const command = forbrug.spawn(settings, args);
    command.endInput();
    return { code: await command.exited, output: command.output };
  }
  return { sim, forbrug, run };
}

it("names its version in --version, in health on both ports and in the footer, and calls a monitor", async () => {
  const { forbrug, run } = await installation();
  const monitor = await startWebhook();
  onTestFinished(monitor.close);
  expect((await run(["--version"])).output.trim()).toBe(VERSION);

  await forbrug.start({ HEARTBEAT_URL: monitor.url });
  for (const url of [`${forbrug.gatewayUrl}/forbrug/health`, `${forbrug.url}/api/health`]) {
    expect(await (await fetch(url)).json()).toEqual({ status: "ok", version: VERSION });
  }
  await expect.poll(() => monitor.posts.length).toBe(1);

  const owner = await forbrug.claim();
  const { id } = await owner.createAccount("Shop");
  const page = await (await owner.fetch(`/dashboard/keys?account=${id}`)).text();
  expect(page).toMatch(new RegExp(`<footer.*${VERSION}.*href="/manual"`));
  expect(await (await fetch(`${forbrug.url}/manual`)).text()).toContain('href="/manual/counting"');
  expect(await (await fetch(`${forbrug.url}/manual/counting`)).text()).toContain(
    '<h2 id="buckets">',
  );
  expect((await fetch(`${forbrug.url}/manual/..%2Fpackage`)).status).toBe(404);
});

it("reads a .env file, below the environment", async () => {
  const { forbrug, run } = await installation();
  await writeFile(
    join(forbrug.dataDir, ".env"),
    '\uFEFFCACHE_MB="many" # a comment\r\nPORT=eighty\r\n',
  );
  const { code, output } = await run(["start"]);
  expect([code, output]).toEqual([1, expect.stringContaining("CACHE_MB must be")]);
  expect(output).not.toContain("PORT must be");
});

it("has a doctor that spends no call unless it is asked to and the owner agrees", async () => {
  const { sim, forbrug, run } = await installation();
  await forbrug.start();
  const key = sim.addKey();
  await (await (await forbrug.claim()).createAccount("Shop")).connect("Checkout", key);

  const healthy = await run(["doctor"]);
  expect(healthy.code).toBe(0);
  for (const subject of ["Settings", "Database", "Provider", "Clock"])
    expect(healthy.output).toMatch(new RegExp(`^ok +${subject}`, "m"));
  expect((await run(["doctor", "--provider"])).output).toContain("No call was made");
  expect(sim.used(key)).toBe(1);

  const probed = await run(["doctor", "--provider", "--yes"]);
  expect(probed.output).toMatch(/^ok +A reply is one call/m);
  expect(sim.used(key) + sim.used(key, "mcp")).toBe(10);

  const [closed] = await freePorts(1);
  const { code, output } = await run(["doctor"], {
    APP_SECRET: "another secret altogether",
    DANADRESSE_API_URL: `http://127.0.0.1:${closed}`,
    SMTP_URL: `smtp://127.0.0.1:${closed}`,
  });
  expect(code).toBe(1);
  for (const line of [
    /^failed +Database.*APP_SECRET/m,
    /^failed +Provider.*HTTPS_PROXY/m,
    /^failed +Mail/m,
  ])
    expect(output).toMatch(line);
});

it("has a doctor that finds a wrong clock", async () => {
  const { run } = await installation({ now: () => Date.now() - 600_000 });
  expect((await run(["doctor"])).output).toMatch(/^failed +Clock.*ahead.*NTP/m);
});
