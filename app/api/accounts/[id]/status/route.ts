import { readerRoute } from "@/lib/http/route";
import { getStatus } from "@/lib/services/status/get-status";
import { filterSchema } from "@/lib/services/usage/filter-schema";

export const GET = readerRoute(
  { query: filterSchema.pick({ month: true }) },
  ({ runtime, account, query }) => getStatus(runtime, account.id, query.month),
);
