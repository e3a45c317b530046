import { readerRoute } from "@/lib/http/route";
import { getStatement } from "@/lib/services/statement/get-statement";
import { statementJson } from "@/lib/services/statement/statement-json";
import { monthQuery } from "@/lib/services/usage/filter-schema";

export const GET = readerRoute({ query: monthQuery }, async ({ runtime, account, query }) =>
  statementJson(await getStatement(runtime, account, query.month)),
);
