import type { Answer } from "@/lib/contracts/api";
import type { Runtime } from "@/lib/runtime/current";
import { VERSION } from "@/lib/version";

export async function getHealth({ store }: Runtime): Promise<Answer<"getHealth">> {
  try {
    await store.health.check();
    return { status: "ok", version: VERSION };
  } catch {
    return { status: "database_unavailable", version: VERSION };
  }
}
