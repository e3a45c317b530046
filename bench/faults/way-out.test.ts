import { expect, it, onTestFinished } from "vitest";
import { startSimulator } from "@/lib/simulator";
import { AppClient } from "@/lib/testing/app-client";
import { startProxy } from "@/lib/testing/forward-proxy";
import { Installation } from "@/lib/testing/installation";

it("sends both processes' calls through the proxy, but never a demo's", async () => {
  const [proxy, sim] = [await startProxy(), await startSimulator()];
  onTestFinished(() => sim.close());
  const providerUrl = sim.url.replace("127.0.0.1", "provider.test");
  const forbrug = await Installation.create(providerUrl, { HTTP_PROXY: proxy.url });
  onTestFinished(() => forbrug.remove());
  await forbrug.start({}, ["start", "--only", "dashboard"]);
  // This address leads to the dashboard, though Forbrug does not take it for loopback.
  forbrug.spawn({ PUBLIC_URL: forbrug.url.replace("127.0.0.1", "0.0.0.0") }, [
    "start",
    "--only",
    "gateway",
  ]);
  const status = async (token) =>
    (await new AppClient(() => forbrug.gatewayUrl, token).call()).status;

  const owner = await forbrug.claim();
  const { token } = await (await owner.createAccount("Shop")).connect("Checkout", sim.addKey());
  await expect.poll(() => status(token), { timeout: 60_000 }).toBe(200);
  expect(proxy.asked).toHaveLength(2);

  const { id } = await owner.json("POST", "/api/demo", {});
  const demo = await owner.json("GET", `/api/accounts/${id}/demo`);
  expect(await status(demo.token)).toBe(200);
  expect(proxy.asked).toHaveLength(2);
});
