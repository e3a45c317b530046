import { getRuntime } from "@/lib/runtime/current";
import { getHealth } from "@/lib/services/status/get-health";

export const dynamic = "force-dynamic";

/** Not a `publicRoute`, which reads the session from the database that may be down. */
export async function GET(): Promise<Response> {
  const health = await getHealth(getRuntime());
  return Response.json(health, { status: health.status === "ok" ? 200 : 503 });
}
