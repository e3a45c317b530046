import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { seededRandom } from "@/lib/demo/random";
import { CLIENTS, rig, underLoad } from "./rig";

const NONSENSE = {
  "x-ratelimit-limit": "-1e9",
  "x-ratelimit-remaining": "NaN",
  "x-ratelimit-reset": "soon",
  "x-ratelimit-minute-remaining": "9".repeat(30),
};

it.each([
  ["hangs up", "broken_reply", (response) => response.destroy()],
  ["never answers", "provider_timeout", () => {}],
  ["does not speak HTTP", "broken_reply", (response) => response.socket.end("hello\r\n\r\n")],
  ["sends nonsense headers", "served", (response) => response.writeHead(200, NONSENSE).end("[]")],
])("the provider %s", async (_, outcome, misbehave) => {
  const { sim, app, recovers } = await rig("SQLite", { PROVIDER_TIMEOUT_SECONDS: "1" });
  sim.intercept = (_, response) => (misbehave(response), true);
  const outcomes = await underLoad([app], () => sleep(2_000));
  sim.intercept = undefined;
  expect(Object.keys(outcomes).sort()).toEqual(
    outcome === "served" ? [outcome] : [outcome, "provider_down"].sort(),
  );
  await recovers(0, outcomes);
});

it("the provider is down", async () => {
  const { sim, app, recovers } = await rig();
  await sim.close();
  const outcomes = await underLoad([app], () => sleep(2_000));
  await sim.listen(Number(new URL(sim.url).port));
  expect(Object.keys(outcomes).sort()).toEqual(["provider_down", "provider_unreachable"]);
  await recovers(1, outcomes);
});

it("clients vanish in mid-call", async () => {
  const { sim, app, recovers } = await rig();
  sim.latencyMs = 30;
  const random = seededRandom("aborts");
  for (let round = 0; round < 30; round += 1) {
    const leave = () =>
      app.call(undefined, { signal: AbortSignal.timeout(Math.ceil(40 * random())) });
    await Promise.allSettled(Array.from({ length: CLIENTS }, leave));
  }
  await recovers(CLIENTS);
});

it("500 clients never finish their headers", async () => {
  const { forbrug, app, recovers } = await rig();
  const slow = Array.from({ length: 500 }, () => {
    const socket = connect(Number(new URL(forbrug.gatewayUrl).port), "127.0.0.1");
    socket.write("GET /autocomplete HTTP/1.1\r\nHost: forbrug\r\n");
    return text(socket);
  });
  const outcomes = await underLoad([app], () => sleep(2_000));
  expect(Object.keys(outcomes)).toEqual(["served"]);
  for (const answer of await Promise.all(slow))
    expect(answer).toContain('"code":"request_timeout"');
  await recovers(0, outcomes);
});

it("headers, URLs and uploads are too large", async () => {
  const { app, recovers } = await rig("SQLite", { MAX_UPLOAD_MB: "1" });
  const long = "a".repeat(20_000);
  const answers = [
    await app.call(`/adresser?q=${long}`),
    await app.call(undefined, { headers: { "x-long": long } }),
    await app.call("/api/v1/bulk/cleanse", { method: "POST", body: Buffer.alloc(2e6) }),
  ];
  expect(answers.map(({ json }) => (json.error ?? json).code)).toEqual([
    "headers_too_large",
    "headers_too_large",
    "upload_too_large",
  ]);
  await recovers(0);
});
