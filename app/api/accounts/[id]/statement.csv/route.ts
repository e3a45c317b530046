import { api } from "@/lib/contracts/api";
import { csvDownload } from "@/lib/http/download";
import { readerRoute } from "@/lib/http/route";
import { exportStatement } from "@/lib/services/statement/export-statement";
import { getStatement } from "@/lib/services/statement/get-statement";

export const GET = readerRoute(api.exportStatement, async (call) => {
  const { runtime, account, query } = call;
  const statement = await getStatement(runtime, account, query.month);
  const csv = exportStatement(statement, query.language ?? call.language);
  return csvDownload(csv, account, `statement-${statement.month}`);
});
