import { spawnSync } from "node:child_process";
import { beforeAll, expect, it } from "vitest";
import { z } from "zod";
import { onPath } from "@/bin/tasks/browser.mjs";
import { serving } from "@/lib/testing/serving";

const parts = serving("enterprise");
let script;

beforeAll(async () => {
  const account = await parts.owner.createAccount("Shop");
  await account.connect('Søg "Århus" \\', parts.sim.addKey());
  await account.connect("Staging", parts.sim.addKey("test"));
  script = await account.asScript();
});

const metrics = async () => (await script.api.fetch(`/api/accounts/${script.id}/metrics`)).text();

it("answers as the OpenAPI document says", async () => {
  const { paths } = await script.api.json("GET", "/api/openapi.json");
  const simulation = { plan: "basis", budget: { mode: "none" }, month: "2026-11", dailyCalls: [1] };
  for (const [path, { get, post }] of Object.entries(paths)) {
    const request = post && { method: "POST", body: JSON.stringify(simulation) };
    const reply = await script.api.fetch(path.replace("{id}", script.id), request);
    const [[type, { schema }]] = Object.entries((get ?? post).responses[200].content);
    expect(reply.headers.get("content-type"), path).toContain(type);
    const answer = type === "application/json" ? await reply.json() : await reply.text();
    expect(z.fromJSONSchema(schema).safeParse(answer).error, path).toBeUndefined();
  }
});

it("gives usage for a range with both ends included, and names a bad one", async () => {
  const { days } = await script.json("GET", "/usage?from=2024-02-27&to=2024-03-01");
  expect(days.map(({ date }) => date)).toEqual([
    "2024-02-27",
    "2024-02-28",
    "2024-02-29",
    "2024-03-01",
  ]);
  await expect(script.json("GET", "/usage?from=2024-03-01&to=2024-02-01")).rejects.toThrow(
    "range_backwards",
  );
  await expect(script.json("GET", "/usage?from=1999-01-01")).rejects.toThrow("range_too_long");
  await expect(script.json("GET", "/usage?from=2025-02-30")).rejects.toThrow("invalid_input");
});

it("has metrics that leave out what is unknown", async () => {
  const text = await metrics();
  expect(text).toMatch(/^forbrug_month_calls\{.*integration="Søg \\"Århus\\" \\\\".*\} 1$/m);
  expect(text).toMatch(/^forbrug_rate_limit_calls\{.*channel="api".*\} \+Inf$/m);
  expect(text).not.toMatch(/^forbrug_cap_dkk/m);
});

it.runIf(onPath("promtool"))("has metrics that promtool accepts", async () => {
  const check = spawnSync("promtool", ["check", "metrics"], {
    input: await metrics(),
    encoding: "utf8",
  });
  expect(check).toMatchObject({ status: 0, stderr: "" });
});
