import { api } from "@/lib/contracts/api";
import { memberRoute } from "@/lib/http/route";
import { getTraffic } from "@/lib/services/planning/get-traffic";

export const GET = memberRoute(api.getTraffic, ({ runtime, account, query }) =>
  getTraffic(runtime, account.id, query.month),
);
