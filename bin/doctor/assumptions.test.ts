import { expect, it } from "vitest";
import { install } from "@/lib/testing/install";
import { testAssumptions } from "./assumptions";
import { probesFor } from "./probes";

/** Runs the tests against a simulator that `bend` changes at each request, and returns what did not hold. */
async function verdicts(plan, bend = () => {}, used = undefined) {
  const forbrug = await install({ plan });
  const { sim } = forbrug;
  // The second key is connected later, so that it is known which of them is probed.
  const app = await forbrug.connect({ used });
  forbrug.clock.advance(1_000);
  await forbrug.connect({ name: "Other" });
  sim.intercept = (request, response) => {
    const isMcp = request.headers["user-agent"].startsWith("danadresse-mcp/");
    const isOther = request.headers["x-api-key"] !== app.key;
    const bump = (calls) => sim.setUsed(app.key, sim.used(app.key) + calls);
    return bend({ request, response, sim, app, isMcp, isOther, bump }) === true;
  };
  const findings = await testAssumptions((await probesFor(forbrug.runtime)).probes);
  const withVerdict = (wanted) =>
    findings.filter(({ verdict }) => verdict === wanted).map(({ subject }) => subject);
  return { failed: withVerdict("failed"), unknown: withVerdict("unknown"), forbrug };
}

it.each(["hobby", "basis"])("finds that all hold on %s, in eleven counted calls", async (plan) => {
  const { failed, unknown, forbrug } = await verdicts(plan);
  expect([failed, unknown]).toEqual([[], []]);
  expect((await forbrug.usage()).total.calls).toBe(2 + 11);
});

const answer = (response, status) => Boolean(response.writeHead(status).end("{}"));

/** Rewrites one header of the simulator's reply. */
function rewrite(response, name, change) {
  const writeHead = response.writeHead.bind(response);
  response.writeHead = (status, headers) =>
    writeHead(status, { ...headers, ...(name in headers && { [name]: change(headers[name]) }) });
}

let minuteBonus = 0;

it.each([
  ["A reply is one call", ({ bump }) => bump(1)],
  [
    "An error is a call only with usage headers",
    ({ request, response, bump }) =>
      request.url.endsWith("0001") && (bump(1), answer(response, 404)),
  ],
  [
    "/api/v1/stats is a call only with usage headers",
    ({ request, response, bump }) =>
      request.url.endsWith("stats") && (bump(1), answer(response, 200)),
  ],
  [
    "Remaining leaves out the call that it answers",
    ({ response }) => rewrite(response, "X-RateLimit-Remaining", (left) => left + 1),
  ],
  ["The MCP server's User-Agent has a quota of its own", ({ isMcp, bump }) => isMcp && bump(1)],
  [
    "The minute limit includes MCP calls",
    ({ response, isMcp }) => {
      if (isMcp) minuteBonus += 1;
      rewrite(response, "X-RateLimit-Minute-Remaining", (left) => left + minuteBonus);
    },
  ],
  ["Keys share a quota on Hobby only", ({ isOther, bump }) => isOther && bump(1)],
  [
    "Keys share the minute limit on Hobby only",
    ({ isOther, sim, app }) => isOther && sim.setMinuteUsed(app.key, 500),
  ],
  [
    "An unknown key is answered with 401",
    ({ request, response }) => !request.headers["x-device-id"] && answer(response, 403),
  ],
])("finds a provider that breaks: %s", async (assumption, bend) => {
  expect((await verdicts("basis", bend)).failed).toEqual([assumption]);
});

it("claims nothing about counts that a spent quota hides", async () => {
  const { failed, unknown } = await verdicts("basis", undefined, 60_000);
  expect(failed).toEqual([]);
  expect(unknown).toContain("A reply is one call");
});
