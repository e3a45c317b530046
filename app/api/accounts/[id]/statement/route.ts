import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getStatement } from "@/lib/services/statement/get-statement";
import { statementJson } from "@/lib/services/statement/statement-json";

export const GET = readerRoute(api.getStatement, async ({ runtime, account, query }) =>
  statementJson(await getStatement(runtime, account, query.month)),
);
