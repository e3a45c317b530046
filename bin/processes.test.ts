import { expect, it, onTestFinished } from "vitest";
import { startSimulator } from "@/lib/simulator";
import { AccountClient } from "@/lib/testing/api-client";
import { AppClient, statuses } from "@/lib/testing/app-client";
import { Installation } from "@/lib/testing/installation";

const PATIENT = { timeout: 60_000 };
const isListening = (url) =>
  fetch(url, { method: "OPTIONS" }).then(
    () => true,
    () => false,
  );

async function running(settings = {}, args = undefined) {
  const sim = await startSimulator({ plan: "pro" });
  onTestFinished(() => sim.close());
  const forbrug = await Installation.create(sim.url);
  onTestFinished(() => forbrug.remove());
  await forbrug.start(settings, args);
  const account = await (await forbrug.claim()).createAccount("Shop");
  const { id, token } = await account.connect("Checkout", sim.addKey());
  const [app, viaRoute] = [forbrug.gatewayUrl, forbrug.url].map(
    (url) => new AppClient(() => url, token),
  );
  return { sim, forbrug, account, id, app, viaRoute };
}

it("serves calls while a killed dashboard restarts, and leaves none behind", PATIENT, async () => {
  const { forbrug, account, app } = await running();
  const [gateway, dashboard] = forbrug.server.pids;
  process.kill(dashboard, "SIGKILL");
  expect(statuses(await app.burst(20))).toEqual({ 200: 20 });

  await forbrug.server.ready(forbrug.url);
  expect(forbrug.server.pids).toEqual([gateway, expect.not.toBeOneOf([dashboard])]);
  expect((await account.usage()).total.calls).toBe(21);

  // The two share their output, so this resolves only when both have gone.
  await forbrug.server.stop("SIGKILL");
  expect(await isListening(forbrug.url)).toBe(false);
});

it("leaves no hanging dashboard behind when the gateway is killed", PATIENT, async () => {
  const hang = `process.on("SIGUSR2", () => { console.log("Hanging"); for (;;); })`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hang)}`;
  const { forbrug } = await running({ NODE_OPTIONS });
  process.kill(forbrug.server.pids[1], "SIGUSR2");
  await expect.poll(() => forbrug.server.output, PATIENT).toContain("Hanging");

  await forbrug.server.stop("SIGKILL");
  expect(await isListening(forbrug.url)).toBe(false);
});

it("finishes the calls in both processes on SIGTERM", PATIENT, async () => {
  const { sim, forbrug, app, viaRoute } = await running();
  const held = [];
  sim.intercept = (_, response) => held.push(response) > 0;
  const answers = Promise.all([app.call(), viaRoute.call()]);
  await expect.poll(() => held.length, PATIENT).toBe(2);

  const stopped = forbrug.server.stop();
  await expect.poll(() => isListening(forbrug.url), PATIENT).toBe(false);
  for (const response of held) response.end("[]");
  expect(statuses(await answers)).toEqual({ 200: 2 });
  expect(await stopped).toBe(0);
  expect(forbrug.server.output.match(/"Stopped"/g)).toHaveLength(2);
});

it("runs either alone, and the gateway without Prisma or Next.js", PATIENT, async () => {
  const { forbrug, app, viaRoute } = await running({}, ["start", "--only", "dashboard"]);
  expect((await viaRoute.call()).status).toBe(200);
  expect(await isListening(forbrug.gatewayUrl)).toBe(false);
  await forbrug.server.stop();

  // Node.js then names each module that it loads.
  const gateway = forbrug.spawn({ NODE_DEBUG: "esm,module" }, ["start", "--only", "gateway"]);
  await expect.poll(() => isListening(forbrug.gatewayUrl), PATIENT).toBe(true);
  expect((await app.call()).status).toBe(200);
  expect(gateway.pids).toHaveLength(1);
  const loaded = new Set(gateway.output.match(/(?<=node_modules\/)[@\w.-]+/g));
  expect(loaded).toContain("undici");
  expect([...loaded].filter((name) => /prisma|next|react/.test(name))).toEqual([]);
});

it("is one process with GATEWAY_PORT=off", PATIENT, async () => {
  const off = { GATEWAY_PORT: "off" };
  const { forbrug, viaRoute } = await running(off);
  expect((await viaRoute.call()).status).toBe(200);
  expect(forbrug.server.pids).toHaveLength(1);

  const refused = forbrug.spawn(off, ["start", "--only", "gateway"]);
  expect(await refused.exited).toBe(1);
  expect(refused.output).toContain("GATEWAY_PORT");
});

it("holds a change on the dashboard from the gateway's very next call", PATIENT, async () => {
  const { forbrug, account, id } = await running();
  const tokens = `/integrations/${id}/tokens`;
  for (let round = 0; round < 3; round += 1) {
    const issued = await account.json("POST", tokens, {});
    const app = new AppClient(() => forbrug.gatewayUrl, issued.token);
    expect((await app.call()).status).toBe(200);
    let isRevoked = false;
    const revoking = account
      .json("DELETE", `${tokens}/${issued.id}`)
      .finally(() => (isRevoked = true));
    // Calls go on meanwhile, so that the gateway has the token fresh in mind.
    while (!isRevoked) await app.call("/postnumre/8000");
    await revoking;
    expect((await app.call()).json.code).toBe("invalid_api_key");
  }

  const demo = new AccountClient(account.api, (await account.api.json("POST", "/api/demo")).id);
  const { token } = await demo.json("GET", "/demo");
  const app = new AppClient(() => forbrug.gatewayUrl, token);
  expect((await app.call()).status).toBe(200);
  for (const [scenario, status] of Object.entries({
    cap_reached: 429,
    grace: 200,
    provider_cap: 429,
    normal: 200,
  })) {
    await demo.json("PUT", "/demo", { scenario });
    expect((await app.call()).status, scenario).toBe(status);
  }
});
