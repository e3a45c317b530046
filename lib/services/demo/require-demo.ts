import { scenarioNamed, type ScenarioName } from "@/lib/core/demo-scenarios";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "../problem";

/** Returns the scenario that the demo last jumped to. */
export async function requireDemo({ store }: Runtime, accountId: string): Promise<ScenarioName> {
  const demo = await store.demo.find(accountId);
  if (!demo) throw new Problem(404, "not_found", { message: "This account is not a demo." });
  return scenarioNamed(demo.demoScenario);
}
