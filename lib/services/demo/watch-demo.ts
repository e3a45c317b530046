import type { DemoView } from "@/lib/contracts/schemas/account";
import { checkoutOf } from "@/lib/demo/integrations";
import type { Runtime } from "@/lib/runtime/current";
import { requireDemo } from "./require-demo";

/** Asking is also what keeps the live traffic going. */
export async function watchDemo(runtime: Runtime, accountId: string): Promise<DemoView> {
  const scenario = await requireDemo(runtime, accountId);
  runtime.demo.of(accountId).watch();
  return { scenario, token: checkoutOf(runtime.secrets, accountId).token };
}
