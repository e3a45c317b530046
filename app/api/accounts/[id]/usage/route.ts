import { accountRoute } from "@/lib/http/route";
import { filterSchema } from "@/lib/services/usage/filter-schema";
import { getUsage } from "@/lib/services/usage/get-usage";

export const GET = accountRoute({ query: filterSchema }, ({ runtime, account, query }) =>
  getUsage(runtime, account.id, query),
);
