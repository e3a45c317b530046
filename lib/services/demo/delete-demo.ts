import type { Runtime } from "@/lib/runtime/current";
import { requireDemo } from "./require-demo";

export async function deleteDemo(runtime: Runtime, accountId: string): Promise<void> {
  await requireDemo(runtime, accountId);
  await runtime.store.demo.remove(accountId);
  await runtime.gateway.forgetCallers();
  await runtime.demo.forget(accountId);
}
