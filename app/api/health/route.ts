import { getRuntime } from "@/lib/runtime/current";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  try {
    await getRuntime().store.health.check();
    return Response.json({ status: "ok" });
  } catch {
    return Response.json({ status: "database_unavailable" }, { status: 503 });
  }
}
