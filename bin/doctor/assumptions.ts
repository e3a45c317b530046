import { PLANS, planWithLimits } from "@/lib/core/billing/plans";
import type { HeaderMap } from "@/lib/core/provider/reading";
import { findingsOn, type Finding } from "./finding";

interface Seen {
  status: number;
  headers: HeaderMap;
}

/** The ways to ask the provider. All but the last are counted calls. */
export interface Probes {
  call(path?: string, userAgent?: string): Promise<Seen>;
  /** Missing if the account has one live key. */
  callWithOtherKey?: () => Promise<Seen>;
  callWithUnknownKey(): Promise<number>;
}

export const MOST_CALLS = 11;

const figure = ({ headers }: Seen, name: string) => Number(headers[`x-ratelimit-${name}`]);

/** How far the month's count moved. NaN once the quota is spent, where the headers stop counting. */
const monthStep = (before: Seen, after: Seen) =>
  figure(after, "remaining") > 0 ? figure(before, "remaining") - figure(after, "remaining") : NaN;

const minuteStep = (before: Seen, after: Seen) =>
  figure(before, "minute-reset") === figure(after, "minute-reset")
    ? figure(before, "minute-remaining") - figure(after, "minute-remaining")
    : NaN;

function judge(assumption: string, expected: number, got: number, whyUnknown: string): Finding {
  const found = findingsOn(assumption);
  if (Number.isNaN(got)) return found("unknown", whyUnknown);
  return got === expected
    ? found("ok", "it held.")
    : found("failed", `it did not hold. Expected ${expected}, got ${got}.`);
}

const NO_COUNT =
  "the headers show no count, or other calls were made meanwhile. Try when the key is idle and inside its quota.";
const NO_MINUTE =
  "the plan has no minute limit, the minute turned, or other calls were made meanwhile.";

/** Tests those of the assumptions in docs/counting.md that a few calls can. */
export async function testAssumptions(probes: Probes): Promise<Finding[]> {
  const [first, second, third] = [await probes.call(), await probes.call(), await probes.call()];
  // Two equal steps make it unlikely that another app's calls are in the figures.
  const step =
    monthStep(first, second) === monthStep(second, third) ? monthStep(first, second) : NaN;
  const ifAlone = (figure: number) => (step === 1 ? figure : NaN);

  let last = third;
  /** Makes one call between two ordinary ones, and tells what it added to their counts. */
  async function between(probe: () => Promise<Seen>) {
    const [before, reply] = [last, await probe()];
    last = await probes.call();
    return {
      reply,
      month: ifAlone(monthStep(before, last) - 1),
      minute: ifAlone(minuteStep(before, last) - 1),
    };
  }
  const countsByItsHeaders = (
    assumption: string,
    { reply, month }: Awaited<ReturnType<typeof between>>,
  ) => judge(assumption, Number.isNaN(figure(reply, "limit")) ? 0 : 1, month, NO_COUNT);

  const error = await between(() => probes.call("/postnumre/0001"));
  const stats = await between(() => probes.call("/api/v1/stats"));
  const mcp = await between(() => probes.call(undefined, "danadresse-mcp/0 (forbrug doctor)"));
  const other = probes.callWithOtherKey && (await between(probes.callWithOtherKey));
  const shared = Number(PLANS[planWithLimits(figure(first, "limit"), null)].shared);
  const fewestUsed = Math.min(
    ...[first, mcp.reply].map((it) => figure(it, "limit") - figure(it, "remaining")),
  );

  return [
    judge("A reply is one call", 1, step, NO_COUNT),
    countsByItsHeaders("An error is a call only with usage headers", error),
    countsByItsHeaders("/api/v1/stats is a call only with usage headers", stats),
    judge(
      "Remaining leaves out the call that it answers",
      1,
      fewestUsed > 1 ? NaN : fewestUsed,
      "it shows only on a counter's first call of the month.",
    ),
    judge("The MCP server's User-Agent has a quota of its own", 0, mcp.month, NO_COUNT),
    judge("The minute limit includes MCP calls", 1, mcp.minute, NO_MINUTE),
    judge(
      "Keys share a quota on Hobby only",
      shared,
      other?.month ?? NaN,
      other ? NO_COUNT : "it takes two live keys.",
    ),
    judge(
      "Keys share the minute limit on Hobby only",
      shared,
      other?.minute ?? NaN,
      other ? NO_MINUTE : "it takes two live keys.",
    ),
    judge("An unknown key is answered with 401", 401, await probes.callWithUnknownKey(), ""),
  ];
}
