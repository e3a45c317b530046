import { afterAll, beforeAll, beforeEach, describe } from "vitest";
import { startSimulator, type Simulator } from "@/lib/simulator";
import type { AccountClient, ApiClient } from "./api-client";
import { AppClient } from "./app-client";
import { Installation } from "./installation";
import type { Settings } from "./server-process";

export interface Proxy {
  url: string;
  sim: Simulator;
  installation: Installation;
  /** A new account for each test, with one integration whose key check has been made. */
  account: AccountClient;
  app: AppClient;
  key: string;
}

/** Runs the same tests against the built server's gateway port and against its Next.js route. */
export function describeEntrances(settings: Settings, tests: (proxy: Proxy) => void) {
  const proxy = {} as Proxy;
  let api: ApiClient;

  beforeAll(async () => {
    proxy.sim = await startSimulator({ plan: "enterprise" });
    proxy.installation = await Installation.create(proxy.sim.url, settings);
    await proxy.installation.start();
    api = await proxy.installation.claim();
  }, 90_000);

  afterAll(async () => {
    await proxy.installation.remove();
    await proxy.sim.close();
  });

  describe.each([
    ["the gateway port", "gatewayUrl"],
    ["the Next.js route", "url"],
  ] as const)("through %s", (_, entrance) => {
    beforeEach(async () => {
      Object.assign(proxy.sim, { intercept: undefined, onRequest: undefined, latencyMs: 0 });
      proxy.url = proxy.installation[entrance];
      proxy.key = proxy.sim.addKey();
      proxy.account = await api.createAccount("Shop");
      const { token } = await proxy.account.connect("Checkout", proxy.key);
      proxy.app = new AppClient(() => proxy.url, token);
    });
    tests(proxy);
  });
}
