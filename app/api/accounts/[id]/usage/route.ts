import { readerRoute } from "@/lib/http/route";
import { filterSchema } from "@/lib/services/usage/filter-schema";
import { getUsage } from "@/lib/services/usage/get-usage";

export const GET = readerRoute({ query: filterSchema }, ({ runtime, account, query }) =>
  getUsage(runtime, account.id, query),
);
