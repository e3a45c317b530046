import type { FailuresQuery, FailuresReport } from "@/lib/contracts/schemas/activity";
import { MINUTE_MS } from "@/lib/core/periods";
import { isRefusal } from "@/lib/core/provider/error-codes";
import type { Runtime } from "@/lib/runtime/current";
import { periodsOf, timeRangeOf } from "./time-range";

export const MOST_FAILURES = 500;

export async function getFailures(
  runtime: Runtime,
  accountId: string,
  query: FailuresQuery = {},
): Promise<FailuresReport> {
  const { store } = runtime;
  const { integration: integrationId, endpoint, code } = query;
  const range = await timeRangeOf(runtime, accountId, query);
  const minutes = { ...periodsOf("minute", range), integrationId, endpoint, code };
  const { failures, total } = await store.activity.failures(accountId, minutes, MOST_FAILURES);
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
        kind: isRefusal(failure.code) ? "refusal" : "error",
      })),
    total,
  };
}
