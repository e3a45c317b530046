import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getFailures } from "@/lib/services/activity/get-failures";

export const GET = readerRoute(api.getFailures, ({ runtime, account, query }) =>
  getFailures(runtime, account.id, query),
);
