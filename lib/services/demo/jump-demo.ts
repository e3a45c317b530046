import type { DemoView } from "@/lib/contracts/schemas/account";
import type { ScenarioName } from "@/lib/core/demo-scenarios";
import type { Runtime } from "@/lib/runtime/current";
import { requireDemo } from "./require-demo";
import { watchDemo } from "./watch-demo";

/** Replaces the demo's usage, plan and budget with those of a scenario. */
export async function jumpDemo(
  runtime: Runtime,
  accountId: string,
  scenario: ScenarioName,
): Promise<DemoView> {
  await requireDemo(runtime, accountId);
  await runtime.demo.of(accountId).jump(scenario);
  return watchDemo(runtime, accountId);
}
