import type { Answer } from "@/lib/contracts/api";
import type { Runtime } from "@/lib/runtime/current";

export async function getHealth({ store }: Runtime): Promise<Answer<"getHealth">> {
  try {
    await store.health.check();
    return { status: "ok" };
  } catch {
    return { status: "database_unavailable" };
  }
}
