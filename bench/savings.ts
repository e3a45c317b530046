import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig } from "@/lib/config";
import { startMs } from "@/lib/core/periods";
import { createRuntime } from "@/lib/runtime/create";
import { createAccount } from "@/lib/services/accounts/create-account";
import { addIntegration } from "@/lib/services/keys/add-integration";
import { createOwner } from "@/lib/services/sign-in/create-owner";
import { startSimulator } from "@/lib/simulator";
import { OWNER } from "@/lib/testing/installation";
import { figure, printTable } from "./figures";
import type { Defer } from "./forbrug";
import { shopDay } from "./shop-day";

export async function benchSavings(_: unknown, defer: Defer) {
  const provider = await startSimulator();
  defer(() => provider.close());
  provider.intercept = ({ url }, response) => {
    if (url?.startsWith("/autocomplete")) response.setHeader("cache-control", "max-age=60");
    return Boolean(response.end("[]"));
  };
  const DATA_DIR = await mkdtemp(join(tmpdir(), "forbrug-bench-"));
  defer(() => rm(DATA_DIR, { recursive: true }));
  const midnightMs = startMs("2026-11-16");
  let nowMs = midnightMs;
  const runtime = await createRuntime(
    readConfig({ DATA_DIR, DANADRESSE_API_URL: provider.url }),
    () => nowMs,
  );
  defer(() => runtime.close());
  const account = await createAccount(runtime, await createOwner(runtime, OWNER), "Shop", "en");
  const app = { name: "Checkout", providerKey: provider.addKey() };
  const { token } = await addIntegration(runtime, account, app, {
    email: OWNER.email,
    atMs: nowMs,
  });

  const requests = shopDay();
  const called: string[] = [];
  provider.onRequest = ({ url = "" }) => called.push(url);
  for (const { atMs, path } of requests) {
    nowMs = midnightMs + Math.round(atMs);
    await runtime.gateway.handle({
      method: "GET",
      target: path,
      headers: { "x-api-key": token },
      body: null,
      gone: false,
    });
  }
  printTable(
    ["/autocomplete", "/adresser", "/postnumre", ""].map((prefix) => {
      const asked = requests.filter(({ path }) => path.startsWith(prefix)).length;
      const calls = called.filter((path) => path.startsWith(prefix)).length;
      return {
        Path: prefix || "All",
        Requests: figure(asked),
        Calls: figure(calls),
        Saved: `${figure(100 - (100 * calls) / asked)} %`,
      };
    }),
  );
}
