import { readerRoute } from "@/lib/http/route";
import { getMetrics } from "@/lib/services/status/get-metrics";

export const GET = readerRoute({}, async ({ runtime, account }) => {
  const registry = await getMetrics(runtime, account);
  return new Response(await registry.metrics(), {
    headers: { "content-type": registry.contentType },
  });
});
