import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "../problem";
import { keyProblem, problemWith } from "./connect-key";

/**
 * "Check again": one counted call that no cap stops, which reveals an upgrade or an unblocked key.
 * Without an integration it uses a live key, since only those tell the plan.
 */
export async function checkKey(
  runtime: Runtime,
  accountId: string,
  integrationId?: string,
): Promise<void> {
  const keys = await runtime.store.integrations.connectedKeys(accountId);
  const live = keys.filter(({ keyKind }) => keyKind === "live");
  const key = integrationId
    ? keys.find((each) => each.integrationId === integrationId)
    : (live.find(({ keyState }) => keyState === "ok") ?? live[0] ?? keys[0]);
  if (!key) throw new Problem(404, "not_found", { message: "There is no such key to check." });

  const problem = problemWith(await runtime.gateway.checkKey(await runtime.callerOf(key)));
  runtime.gateway.forgetCallers();
  if (problem) throw keyProblem(problem);
}
