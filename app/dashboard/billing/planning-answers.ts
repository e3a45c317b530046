import { answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import type { Runtime } from "@/lib/runtime/current";
import { getPosition } from "@/lib/services/planning/get-position";
import { getTraffic } from "@/lib/services/planning/get-traffic";

/** What the simulation, the plan advice and the job planner open on. */
export async function planningAnswers(runtime: Runtime, account: { id: string }) {
  const position = await getPosition(runtime, account.id);
  const traffic = await getTraffic(runtime, account.id);
  return [
    answered(api.getPosition(account), position),
    answered(api.getTraffic(account, { month: position.month }), traffic),
  ];
}
