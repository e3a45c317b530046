import { memberRoute } from "@/lib/http/route";
import { getTraffic } from "@/lib/services/planning/get-traffic";
import { monthQuery } from "@/lib/services/usage/filter-schema";

export const GET = memberRoute({ query: monthQuery }, ({ runtime, account, query }) =>
  getTraffic(runtime, account.id, query.month),
);
