import { dayOf } from "@/lib/core/periods";
import { csvDownload, csvQuery } from "@/lib/http/download";
import { accountRoute } from "@/lib/http/route";
import { exportUsage } from "@/lib/services/statement/export-usage";
import { rangeOf } from "@/lib/services/usage/get-usage";

export const GET = accountRoute({ query: csvQuery }, async (call) => {
  const { runtime, account, query } = call;
  const range = rangeOf(query.month, dayOf(runtime.clock()));
  const csv = await exportUsage(runtime, account.id, range, query.language ?? call.language);
  return csvDownload(csv, account, `usage-${query.month ?? range.from}`);
});
