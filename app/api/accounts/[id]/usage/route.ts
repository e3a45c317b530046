import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getUsage } from "@/lib/services/usage/get-usage";
import { queuedIfLong } from "@/lib/services/usage/long-reports";

export const GET = readerRoute(api.getUsage, ({ runtime, account, query }) =>
  queuedIfLong(runtime, query, () => getUsage(runtime, account.id, query)),
);
