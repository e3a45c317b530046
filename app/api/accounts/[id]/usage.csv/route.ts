import { api } from "@/lib/contracts/api";
import { dayOf } from "@/lib/core/periods";
import { csvDownload } from "@/lib/http/download";
import { readerRoute } from "@/lib/http/route";
import { exportUsage } from "@/lib/services/statement/export-usage";
import { rangeOf } from "@/lib/services/usage/range-of";

export const GET = readerRoute(api.exportUsage, async (call) => {
  const { runtime, account, query } = call;
  const range = rangeOf(query, dayOf(runtime.clock()));
  const csv = await exportUsage(runtime, account.id, range, query.language ?? call.language);
  return csvDownload(csv, account, `usage-${query.month ?? range.from}`);
});
