import type { FailuresQuery, FailuresReport } from "@/lib/contracts/schemas/activity";
import { sum } from "@/lib/core/numbers";
import { MINUTE_MS } from "@/lib/core/periods";
import { isRefusal } from "@/lib/core/provider/error-codes";
import { MOST_FAILURES, STEPS } from "@/lib/core/usage/activity";
import type { Runtime } from "@/lib/runtime/current";
import { periodsOf, queuedIfWide, timeRangeOf, type TimeRange } from "./time-range";

const kindOf = (code: string) => (isRefusal(code) ? "refusal" : "error");

/** Old failures are joined at the start of their hour, so 14:20 must read from 14:00 to find them. */
function minutesOf(range: TimeRange) {
  const { from, until } = periodsOf("minute", range);
  const isJoined = from < until && from * MINUTE_MS < range.nowMs - STEPS.minute.keptMs;
  return { from: isJoined ? from - (from % 60) : from, until };
}

export async function getFailures(
  runtime: Runtime,
  accountId: string,
  query: FailuresQuery = {},
): Promise<FailuresReport> {
  const { store } = runtime;
  const { integration: integrationId, endpoint, code, limit = MOST_FAILURES } = query;
  const range = await timeRangeOf(runtime, accountId, query);
  const minutes = { ...minutesOf(range), integrationId, endpoint };
  const [failures, codes] = await queuedIfWide(runtime, range, () =>
    Promise.all([
      store.activity.failures(accountId, { ...minutes, code }, limit),
      store.activity.failureCodes(accountId, minutes),
    ]),
  );
  const names = new Map(
    (await store.integrations.list(accountId)).map(({ id, name }) => [id, name]),
  );

  return {
    keptFrom: new Date(range.keptFromMs).toISOString(),
    failures: failures
      .sort((a, b) => b.minute - a.minute || b.count - a.count)
      .map(({ minute, ...failure }) => ({
        at: new Date(minute * MINUTE_MS).toISOString(),
        ...failure,
        name: names.get(failure.integrationId) ?? "",
        kind: kindOf(failure.code),
      })),
    total: sum(codes.filter((it) => !code || it.code === code).map(({ count }) => count)),
    codes: codes.map((it) => ({ ...it, kind: kindOf(it.code) })),
  };
}
