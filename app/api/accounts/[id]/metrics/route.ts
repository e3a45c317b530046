import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getMetrics } from "@/lib/services/status/get-metrics";

export const GET = readerRoute(api.getMetrics, async ({ runtime, account }) => {
  const registry = await getMetrics(runtime, account);
  return new Response(await registry.metrics(), {
    headers: { "content-type": registry.contentType },
  });
});
