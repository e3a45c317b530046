import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig } from "@/lib/config";
import { MINUTE_MS, startMs } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/secrets/token";
import { CHECKOUT } from "@/lib/demo/profiles";
import { pickIndex, seededRandom } from "@/lib/demo/random";
import { createRuntime } from "@/lib/runtime/create";
import { createAccount } from "@/lib/services/accounts/create-account";
import { addIntegration } from "@/lib/services/keys/add-integration";
import { createOwner } from "@/lib/services/sign-in/create-owner";
import { startSimulator } from "@/lib/simulator";
import { OWNER } from "@/lib/testing/installation";
import { figure, printTable } from "./figures";
import type { Defer } from "./forbrug";

const CUSTOMERS = 2_000;
const POSTCODES = 600;
const STREETS = 5_000;

/** One day of a shop. Towns and streets are popular by Zipf's law, and no two homes are the same. */
function shopDay(): { atMs: number; path: string }[] {
  const random = seededRandom("shop day");
  const popular = (count: number) => Math.floor(count ** random());
  return Array.from({ length: CUSTOMERS }, (_, home) => {
    let atMs = (pickIndex(random, CHECKOUT.hours) + random()) * 60 * MINUTE_MS;
    const after = (seconds: number, path: string) => ({ atMs: (atMs += seconds * 1000), path });
    const typed = `${digestOf(String(popular(STREETS))).slice(0, 9)}+${home}`;
    const search = (letters: number) => after(1, `/autocomplete?q=${typed.slice(0, letters)}`);
    const visit = [3, 6, 9, typed.length].map(search);
    if (random() < 0.2) visit.push(search(9), search(typed.length));
    visit.push(after(2, `/adresser/${home}`), after(0, `/postnumre/${popular(POSTCODES)}`));
    // Those who buy have their address checked with the order, and again at packing.
    if (random() < 0.6)
      visit.push(after(120, `/adresser/${home}`), after(8 * 3_600 * random(), `/adresser/${home}`));
    return visit;
  })
    .flat()
    .sort((a, b) => a.atMs - b.atMs);
}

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
