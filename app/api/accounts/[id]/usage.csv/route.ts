import { api } from "@/lib/contracts/api";
import { dayOf } from "@/lib/core/periods";
import { csvDownload } from "@/lib/http/download";
import { readerRoute } from "@/lib/http/route";
import { exportUsage } from "@/lib/services/statement/export-usage";
import { rangeOf } from "@/lib/services/usage/range-of";

export const GET = readerRoute(api.exportUsage, (call) => {
  const { runtime, account, query } = call;
  const range = rangeOf(query, dayOf(runtime.clock()));
  const language = query.language ?? call.language;
  // Next.js neither reads nor cancels the body of a HEAD, which would hold an export's place.
  const csv =
    call.request.method === "HEAD" ? "" : exportUsage(runtime, account.id, range, language);
  return csvDownload(csv, account, `usage-${query.month ?? range.from}`);
});
